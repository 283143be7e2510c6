const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Reports as mocha's `style` reporter does, and leaves the counts in the file `tally` for `npm test` to add up. */
module.exports = function TallyReporter(runner, options) {
  const { style, tally } = options.reporterOption;
  new reporters[style](runner, options);
  // Mocha itself gives the cause only at the end of the run.
  runner.on('fail', (test, error) => console.log(`\n${test.fullTitle()}: ${String(error.message).split('\n')[0]}`));
  runner.once('end', () => writeFileSync(tally, JSON.stringify(runner.stats)));
};
