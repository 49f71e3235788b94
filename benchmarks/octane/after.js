// Runs the loaded program under Octane's own harness, and prints what Outcome.java reads.
this.BenchmarkSuite.RunSuites({
  NotifyResult: function (name, score) {
    print('score ' + name + ' ' + score);
  },
  NotifyError: function (name, error) {
    print('error ' + name + ' ' + error);
  },
});
