// Something here is slower than it need be. Find it with:
//   ./badak --report out.html examples/slow-orders.js
const EXTRAS = ['coupon', 'giftWrap', 'note', 'express'];

function makeOrder(id) {
  const order = { id };
  EXTRAS.forEach((extra, bit) => {
    if (id & (1 << bit)) order[extra] = true;
  });
  order.price = 5 + (id % 20);
  order.quantity = 1 + (id % 3);
  return order;
}

function revenue(orders) {
  let sum = 0;
  for (const order of orders) {
    sum += order.price * order.quantity;
  }
  return sum;
}

const orders = Array.from({ length: 1000 }, (_, id) => makeOrder(id));
let total = 0;
for (let day = 0; day < 20000; day++) total += revenue(orders);
console.log(total);
