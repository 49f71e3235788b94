// Calls a workload's `run` over and over on a peer, and prints the points that Curve.java reads.
this.traceWarmUp = function (run, milliseconds) {
  var java = this.java;
  // Nashorn and Rhino read Java's clock; the other shells supply one.
  var clock = this.nanoTime || function () {
    return java.lang.System.nanoTime();
  };
  var points = [];
  var runs = 0;
  var noted = 0;
  var start = clock();

  function hasTimeLeft() {
    var elapsed = (clock() - start) / 1e6;
    runs++;
    if (elapsed > noted * 1.005) {
      noted = elapsed;
      points.push(runs, elapsed);
    }
    if (elapsed < milliseconds) return true;
    for (var i = 0; i < points.length; i += 2) print('runs ' + points[i] + ' ' + points[i + 1]);
    return false;
  }

  function resume() {
    if (hasTimeLeft()) proceed();
  }

  function proceed() {
    do {
      var result = run();
      if (result && typeof result.then === 'function') return void result.then(resume);
    } while (hasTimeLeft());
  }

  proceed();
};
