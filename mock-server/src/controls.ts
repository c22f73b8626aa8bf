// The mock's faults over HTTP, at the same address as the sandbox's.
import type { IncomingMessage } from 'node:http';
import { type Answer, apiHeaders, type FaultRule, FaultRuleError, type Faults } from '@pushizo/faults';
import { parseJson, readBytes } from './body.ts';
import { invalid, Refusal } from './refusal.ts';
import { requireKey } from './request.ts';

export const FAULTS_PATH = '/_sandbox/faults';

/** Demanding a key also keeps web pages out: they cannot send one here, as this path allows no other origin. */
export async function controlFaults(faults: Faults, req: IncomingMessage): Promise<Answer> {
  requireKey(req.headers);
  if (req.method === 'POST') {
    const rule = parseJson(await readBytes(req));
    try {
      faults.add(rule as FaultRule);
    } catch (error) {
      throw error instanceof FaultRuleError ? invalid([error.issue]) : error;
    }
  } else if (req.method === 'DELETE') {
    faults.clear();
  } else if (req.method !== 'GET') {
    throw new Refusal('HS_NOT_FOUND', `${FAULTS_PATH} takes GET, POST and DELETE.`);
  }
  const headers = { ...apiHeaders(), 'content-type': 'application/json; charset=utf-8' };
  return { status: 200, headers, body: JSON.stringify({ data: faults.list() }) };
}
