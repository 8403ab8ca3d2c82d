import { InvalidArgumentError, Option } from 'commander';
import { defaultPort } from './settings';

export function portOption(): Option {
  return new Option('--port <port>', 'the port to listen on; 0 takes a free one')
    .default(defaultPort)
    .argParser((value) => {
      if (/^\d+$/.test(value) && Number(value) <= 65535) return Number(value);
      throw new InvalidArgumentError('Use a number from 0 to 65535.');
    });
}

/** The parser of an option that may be given more than once. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
