/** Sends one value at a time. Of those that come while one is on its way, only the last follows it. */
export function latestOnly<Value>(send: (value: Value) => PromiseLike<unknown> | void): (value: Value) => void {
  let isOnItsWay = false;
  let waiting: Value[] = [];
  const arrived = (): void => {
    isOnItsWay = false;
    waiting.splice(0).forEach(offer);
  };
  const offer = (value: Value): void => {
    if (isOnItsWay) return void (waiting = [value]);
    const delivery = send(value);
    if (!delivery) return;
    isOnItsWay = true;
    delivery.then(arrived, arrived);
  };
  return offer;
}
