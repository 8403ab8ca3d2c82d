// `npm run bench -- statistics [RUNS] [SEED]`: repeats simulations of the functions in lib/stats,
// each beside the naive method. It fails if an interval or a certificate breaks its promise.
import { runToExit } from '@/lib/cli/run-to-exit';
import { simulateAlarms } from './bench/statistics/alarms';
import { simulateBias } from './bench/statistics/bias';
import { simulateCertificates } from './bench/statistics/certificates';
import { simulateCoverage } from './bench/statistics/coverage';
import { printFindings } from './bench/statistics/findings';

const simulations = [simulateCoverage, simulateBias, simulateCertificates, simulateAlarms];

await runToExit(async () => {
  const [runs = 2000, seed = 1] = process.argv.slice(2).map(Number);
  if (!Number.isInteger(runs) || runs < 100 || !Number.isInteger(seed)) {
    throw new Error('Give a number of runs, at least 100, and then a whole number as the seed.');
  }
  console.log(`${runs} runs, seed ${seed}. ± is the simulation's own error, at 95%.\n`);

  const broken = simulations.flatMap((simulate) => {
    const findings = simulate({ runs, seed });
    printFindings(findings);
    return findings.broken;
  });
  if (broken.length > 0) throw new Error(`The method broke its promise: ${broken.join('; ')}.`);
});
