// Particles that attract each other above a floor: number fields, small methods and nested loops.
// It keeps to ES5, so that every peer can run it.
function Particle(index) {
  this.x = ((index * 37) % 101) + 0.5;
  this.y = ((index * 59) % 103) + 0.5;
  this.vx = 0.25;
  this.vy = -0.25;
  this.bounces = 0;
}

Particle.prototype.attract = function attract(other) {
  var dx = other.x - this.x;
  var dy = other.y - this.y;
  var pull = 0.01 / Math.sqrt(dx * dx + dy * dy + 1);
  this.accelerate(dx * pull, dy * pull);
  other.accelerate(-dx * pull, -dy * pull);
};

Particle.prototype.accelerate = function accelerate(ax, ay) {
  this.vx += ax;
  this.vy += ay;
};

Particle.prototype.move = function move() {
  this.x += this.vx;
  this.y += this.vy;
  if (this.y < 20) {
    this.vy = Math.abs(this.vy);
    this.bounces++;
  }
};

function step(particles) {
  for (var i = 0; i < particles.length; i++) {
    for (var j = 0; j < i; j++) particles[i].attract(particles[j]);
  }
  for (i = 0; i < particles.length; i++) particles[i].move();
}

this.hot = [step];

this.run = function run() {
  var particles = [];
  for (var i = 0; i < 24; i++) particles.push(new Particle(i));
  for (i = 0; i < 10; i++) step(particles);
  var sum = 0;
  for (i = 0; i < 24; i++) sum += particles[i].x + particles[i].y + particles[i].bounces;
  if (sum !== 2269.7151705281008) throw new Error('wrong result: ' + sum);
};
