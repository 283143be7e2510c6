/** A message as it arrives: VS Code sends JSON, with typed arrays beside it. So a `Map` or `Infinity` is lost here too. */
export function asSent<Message>(message: Message): Message {
  const arrays: unknown[] = [];
  const json = JSON.stringify(message, (_, value) =>
    ArrayBuffer.isView(value) ? { typedArray: arrays.push(structuredClone(value)) - 1 } : value,
  );
  return JSON.parse(json, (_, value) => (value?.typedArray === undefined ? value : arrays[value.typedArray]));
}
