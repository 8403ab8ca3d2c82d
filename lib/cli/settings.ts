import path from 'node:path';
import type { RateLimits } from '@/lib/core/limits';
import { type LogLevel, logLevels } from '@/lib/core/log';
import type { SingleSignOn } from '@/lib/core/operation';
import { isNetwork } from '@/lib/network/address-rule';
import { readSingleSignOn } from './single-sign-on-settings';

export type Storage =
  | { kind: 'embedded'; folder: string; secret: string | null }
  | { kind: 'postgres'; url: string; secret: string };

export interface Settings {
  storage: Storage;
  publicUrl: string | null;
  demo: boolean;
  privateNetworks: string[];
  singleSignOn?: SingleSignOn;
  rateLimits?: RateLimits;
  logLevel?: LogLevel;
}

export type Environment = Record<string, string | undefined>;

export const defaultPort = 3000;
export const loopback = '127.0.0.1';

/** Compose files and shell profiles often set a variable to nothing, which means unset here. */
export function readSettings(env: Environment): Settings {
  return {
    storage: readStorage(env),
    publicUrl: env.HOLDPOINT_URL ? parsePublicUrl(env.HOLDPOINT_URL) : null,
    demo: false,
    privateNetworks: parseNetworks(env.HOLDPOINT_PRIVATE_NETWORKS ?? ''),
    singleSignOn: readSingleSignOn(env),
    rateLimits: readRateLimits(env),
    logLevel: readLogLevel(env),
  };
}

/** Anyone can sign in to the demo, so it shares neither database nor secret with the real desk. */
export function demoSettings(env: Environment): Settings {
  return {
    storage: { kind: 'embedded', folder: path.join(dataFolder(env), 'demo'), secret: null },
    publicUrl: null,
    demo: true,
    privateNetworks: [],
    logLevel: readLogLevel(env),
  };
}

function dataFolder(env: Environment): string {
  return path.resolve(env.HOLDPOINT_DATA || '.holdpoint');
}

function readStorage(env: Environment): Storage {
  const { DATABASE_URL: url, HOLDPOINT_SECRET: secret } = env;
  if (!url) return { kind: 'embedded', folder: dataFolder(env), secret: secret || null };
  // With a socket the host is left out, which `URL` does not accept after a user name.
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url.replace('@/', '@localhost/'))) {
    throw new Error(
      'DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/NAME, with any special characters in the password percent-encoded.',
    );
  }
  if (!secret) {
    throw new Error(
      'DATABASE_URL needs HOLDPOINT_SECRET. Make one with "openssl rand -base64 32", keep it, and give every instance the same.',
    );
  }
  return { kind: 'postgres', url, secret };
}

function parsePublicUrl(value: string): string {
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value) || new URL(value).pathname !== '/') {
    throw new Error(
      'HOLDPOINT_URL must be an address without a path, such as https://holdpoint.example.com.',
    );
  }
  return new URL(value).origin;
}

function parseNetworks(value: string): string[] {
  const networks = value.split(/[\s,;]+/).filter(Boolean);
  const wrong = networks.find((network) => !isNetwork(network));
  if (wrong === undefined) return networks;
  throw new Error(
    `HOLDPOINT_PRIVATE_NETWORKS must list networks, such as 10.0.0.0/8,192.168.1.7/32. "${wrong}" is not one.`,
  );
}

function readRateLimits(env: Environment): RateLimits | undefined {
  const [key, person] = ['HOLDPOINT_KEY_RATE', 'HOLDPOINT_PERSON_RATE'].map((name) => {
    const value = env[name]?.trim();
    if (!value) return undefined;
    if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
    throw new Error(`${name} must be a whole number of requests a second, such as 1000.`);
  });
  return key || person ? { key, person } : undefined;
}

function readLogLevel({ HOLDPOINT_LOG_LEVEL: given }: Environment): LogLevel | undefined {
  const level = logLevels.find((each) => each === given?.trim().toLowerCase());
  if (level || !given) return level;
  throw new Error(`HOLDPOINT_LOG_LEVEL must be one of ${logLevels.join(', ')}.`);
}
