export function then(resolve) {
  resolve('unwrapped');
}
