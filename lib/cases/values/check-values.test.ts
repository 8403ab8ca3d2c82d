import { expect, it } from 'vitest';
import { readTranscript } from '../transcript/read-transcript';
import { checkParams, checkSummary } from './check-values';
import { sourcesOf } from './sources';

const said = (role, content) => ({ role, content });
const tool = (content) => said('tool', content);
const sources = (raws, facts = [], summaries = []) =>
  sourcesOf(facts, readTranscript(raws.map((raw, index) => ({ id: `${index}`, raw }))), summaries);

it.each([
  ['$1,786', tool('{"total": 1786.00}'), true],
  ['$50.10', tool('Charged 50.1 today'), true],
  ['$50.1', tool('{"total": 50.01}'), false],
  ['$50', tool('{"total": 150, "tax": 50.01, "note": "1,050 or 50% within 50 days"}'), false],
  ['$50', tool('{"id": 50, "at": "10:50", "code": "A-50"}'), false],
  ['$50', tool('{"amount": -50}'), true],
  ['$740.00', tool('{"amount_cents": 74000}'), true],
  ['$5,000', said('user', 'about $5k'), true],
  ['$0.50', tool('{"fee_cents": 50}'), true],
  ['$740', said('user', 'I paid 740 for it'), true],
  ['$740', tool('{"amount": 740, "currency": "CAD"}'), true],
  ['€740', tool('{"amount": 740, "currency": "USD"}'), false],
  ['€1.786', tool('{"amount": 1786}'), true],
  ['order 4471', tool('{"orders": [14471, "44710", "X-4471", 0.4471]}'), false],
  ['order 4471', said('user', 'It is 4471.'), true],
  ['order 0042', tool('{"id": 42}'), false],
  ['order 12345678901234567890', tool('{"id": 12345678901234567891}'), false],
  ['order 12345678901234567890', tool('{"id": 12345678901234567890}'), true],
  ['3RK2T9', said('user', 'it is 3rk2t9.Please hurry'), true],
  ['3RK2T9', tool('{"note": "Booking:\\n3RK2T9"}'), true],
  ['RK2T9', tool('3RK2T9 and RK2T9-B'), false],
  ['card_255', tool('{"methods": {"card_255": {}}}'), true],
  ['ann@example.com', tool('jo.ann@example.com'), false],
  ['$500', said('system', 'Your limit is $500'), false],
  ['$222', said('assistant', 'That makes $222'), false],
  ['$222', { type: 'function_call', name: 'charge', arguments: '{"amount": 222}' }, false],
  ['$9', said('user', [{ type: 'tool_result', content: 'Fee: $9' }]), true],
  ['Virement de 2 500 €', tool('Virement de 1 500 € refusé'), false],
  ['1500.00', tool('Virement de 1 500 € refusé'), true],
  ['DKK 1.500', tool('{"amount": 1500}'), true],
  ['DKK 1.50', tool('DKK 1.500'), false],
  ['$3.490', tool('{"price": 3.490}'), true],
  ['$1,200,000', said('user', 'It is $1.2 million'), true],
  ['$1.20', said('user', 'It is $1.2 million'), false],
  ['Refund $50', tool('{"weight": 50, "total": "80.00"}'), false],
  ['$50', tool('{"seats": 50, "currency": "USD"}'), false],
  ['$50', said('user', 'I want 50 shirts. Mine is seat 50.'), false],
  ['$91,365', tool('{"id": 91365, "zip": "91365", "note": "order 91365"}'), false],
  ['$740', said('user', 'It was 740.'), true],
  ['$222', tool('{"result": 222}'), true],
  ['$222', tool('222'), true],
  ['DE89 3704 0044 0532 0131 00', tool('{"iban": "DE89 3704 0044 0532 0130 00"}'), false],
  ['DE89 3704 0044 0532 0130', tool('Pay to DE89 3704 0044 0532 0130 00'), false],
  ['DE89 3704 0044 0532 0130 00', tool('{"iban": "DE89370400440532013000"}'), true],
  ['GB29NWBK60161331926819', said('user', 'gb29 nwbk 6016 1331 9268 19 is mine'), true],
  ['415-555-0132', said('user', 'Call (415) 555-0132'), true],
  ['(415) 555-0132', tool('{"phone": "+14155550132"}'), true],
  ['(416) 555-0132', said('user', 'Call (415) 555-0132'), false],
  ['+49 30 1234 5678', said('user', '+44 30 1234 5678'), false],
  ['4111 1111 1111 4243', tool('4111-1111-1111-4242'), false],
  ['card ending 4242', said('user', '4111 1111 1111 4242'), true],
  ['$30', tool("{'order_id': 'A-1001', 'total': 30.0}"), true],
])('%s against %j is found: %s', (summary, raw, found) => {
  expect(checkSummary(summary, sources([raw]))).toMatchObject([{ found }]);
});

it.each([
  ['$740.00', '{"amount": 74000, "currency": "usd"}', true, true],
  ['$74,000', '{"amount": 74000, "currency": "usd"}', true, true],
  ['$7,400', '{"amount": 74000, "currency": "usd"}', false, false],
  ['€740.00', '{"amount": 74000, "currency": "usd"}', false, false],
  ['€740', '{"amount": {"value": 74000, "currency": "EUR"}}', true, true],
  ['$740', '{"total_money": {"amount": 74000, "currency": "USD"}}', true, true],
  ['KWD 74', '{"amount": 74000, "currency": "kwd"}', true, true],
  ['¥740', '{"amount": 74000, "currency": "jpy"}', false, false],
  ['$740', '{"amount": 74000, "currency": "usd", "note": "$740.00"}', true, false],
  ['$74,000', '{"amount_minor": 74000, "currency": "USD"}', false, false],
])(
  '%s against %s is found: %s, with its unit in doubt: %s',
  (summary, result, found, unitInDoubt) => {
    expect(checkSummary(summary, sources([tool(result)]))).toMatchObject([{ found, unitInDoubt }]);
  },
);

it('takes a fact for money by its currency or its name', () => {
  const facts = [
    { name: 'Voucher', value: '740', currency: 'USD' },
    { name: 'Balance of gc_77', value: '41', currency: null },
    { name: 'Weight', value: '50', currency: null },
  ];
  expect(checkSummary('$740, $41, $50', sources([], facts))).toMatchObject([
    { found: true, unitInDoubt: false },
    { found: true },
    { found: false },
  ]);
});

it('finds a value at the end of a long result', () => {
  const rows = Array.from({ length: 2000 }, (_, index) => ({ id: `tx_${index}`, total: index }));
  expect(checkSummary('tx_1999: $1,999', sources([tool(JSON.stringify(rows))]))).toMatchObject([
    { found: true },
    { found: true },
  ]);
});

it('takes no echo of the summary for support', () => {
  const summary = 'She is owed "about" $90.';
  const echoes = [tool(`Sent: ${summary}`), tool(JSON.stringify({ summary }))];
  expect(checkSummary(summary, sources(echoes, [], [summary]))).toMatchObject([{ found: false }]);
});

it('says where a value was seen, even if that is no support', () => {
  const facts = [{ name: 'Flight LK214', value: '740.00', currency: 'USD' }];
  const all = sources([said('system', 'Up to $500'), said('assistant', '$740 less $20')], facts);

  expect(checkSummary('LK214: $740, $500, $20, $1', all)).toMatchObject([
    { text: 'LK214', start: 0, found: true, seenIn: 'fact' },
    { text: '$740', start: 7, found: true, seenIn: 'fact' },
    { found: false, seenIn: 'instructions', messageId: '0' },
    { found: false, seenIn: 'agent', messageId: '1' },
    { found: false, seenIn: null, messageId: null },
  ]);
});

it('checks the amounts and identifiers among parameters, and no counts', () => {
  const params = {
    orderId: 4471,
    amount: '704.00',
    currency: 'USD',
    items: 2,
    lines: [{ sku: 'AB-12' }],
    reason: 'Broken',
  };

  expect(checkParams(params, sources([tool('Order 4471, sku ab-12, $740')]))).toMatchObject([
    { param: 'orderId', found: true },
    { param: 'amount', text: '704.00', found: false },
    { param: 'lines', text: 'AB-12', found: true },
  ]);
});

it('says when an amount is only in an error, which may be quoting the agent', () => {
  const error = { role: 'tool', content: 'Error: the total is $48.75, but you paid $16.25' };
  const onlyInError = (...raws) => {
    const messages = readTranscript(raws.map((raw, index) => ({ id: `${index}`, raw })));
    return checkSummary('It is $16.25.', sourcesOf([], messages, []))[0].onlyInError;
  };
  expect(onlyInError(error)).toBe(true);
  expect(onlyInError({ role: 'user', content: 'I have $16.25.' }, error)).toBe(false);
});

it('names the tool whose result has a value', () => {
  const raw = { role: 'tool', name: 'calculate', content: '{"total": 16.25}' };
  const sources = sourcesOf([], readTranscript([{ id: '0', raw }]), []);
  expect(checkSummary('It is $16.25.', sources)).toMatchObject([
    { found: true, tool: 'calculate' },
  ]);
});
