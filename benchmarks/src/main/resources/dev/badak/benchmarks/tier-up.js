// Particles that attract each other above a floor: number fields, small methods and nested loops.
class Particle {
  constructor(index) {
    this.x = ((index * 37) % 101) + 0.5;
    this.y = ((index * 59) % 103) + 0.5;
    this.vx = 0.25;
    this.vy = -0.25;
    this.bounces = 0;
  }

  attract(other) {
    const dx = other.x - this.x;
    const dy = other.y - this.y;
    const pull = 0.01 / Math.sqrt(dx * dx + dy * dy + 1);
    this.accelerate(dx * pull, dy * pull);
    other.accelerate(-dx * pull, -dy * pull);
  }

  accelerate(ax, ay) {
    this.vx += ax;
    this.vy += ay;
  }

  move() {
    this.x += this.vx;
    this.y += this.vy;
    if (this.y < 20) {
      this.vy = Math.abs(this.vy);
      this.bounces++;
    }
  }
}

// The function whose tier the benchmark asks for.
function step(particles) {
  for (let i = 0; i < particles.length; i++) {
    for (let j = 0; j < i; j++) particles[i].attract(particles[j]);
  }
  for (let i = 0; i < particles.length; i++) particles[i].move();
}

globalThis.simulate = function () {
  const particles = [];
  for (let i = 0; i < 64; i++) particles.push(new Particle(i));
  for (let i = 0; i < 1000; i++) step(particles);
  return particles.reduce((sum, particle) => sum + particle.x + particle.y + particle.bounces, 0);
};
