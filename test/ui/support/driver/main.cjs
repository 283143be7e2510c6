// Installed only in the tests' throwaway editor. It calls the harness, and listens on nothing.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const vscode = require('vscode');

exports.activate = () => {
  const socket = connect(process.env.GRAINFALL_DRIVER_SOCKET);
  const reply = (message) => socket.write(`${JSON.stringify(message)}\n`);
  createInterface({ input: socket }).on('line', async (line) => {
    const { id, source, argument } = JSON.parse(line);
    try {
      // tsx wraps named functions in a helper that does not travel with their source.
      const action = new Function('__name', `return ${source}`)((named) => named);
      reply({ id, value: await action(vscode, argument) });
    } catch (error) {
      reply({ id, error: String(error?.stack ?? error) });
    }
  });
};
