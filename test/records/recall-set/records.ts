// The records of an imagined online shop. A model wrote them, to measure recall.
import { experience, wiki } from '../support.ts';

/** Id, source file, title and text. */
const LESSONS = [
  [
    'cents',
    'src/cart/total.js',
    'Money is kept in integer cents',
    'Floating point sums drift by a cent. Round once, when the receipt is printed.',
  ],
  [
    'discount',
    'src/cart/discount.js',
    'Discounts apply before tax',
    'Take coupons off the net price, then add VAT. The other order overcharges the customer.',
  ],
  [
    'guest',
    'src/cart/merge.js',
    'A guest cart is merged at login',
    'Quantities of the same product are added together, and the anonymous basket is deleted.',
  ],
  [
    'quantity',
    'src/cart/items.js',
    'At most 99 of one item',
    'The warehouse system has two digits for the quantity, and truncates larger orders silently.',
  ],
  [
    'webhook',
    'src/payments/webhook.js',
    'Stripe webhooks arrive more than once',
    'Store the event id and ignore repeats. Handlers must be idempotent.',
  ],
  [
    'signature',
    'src/payments/verify.js',
    'Verify the webhook signature on the raw body',
    'The JSON middleware changes whitespace, so the HMAC no longer matches.',
  ],
  [
    'refund',
    'src/payments/refund.js',
    'Partial refunds cannot exceed the captured amount',
    'Sum the earlier refunds first. The provider answers 402 otherwise.',
  ],
  [
    'yen',
    'src/payments/currency.js',
    'Some currencies have no minor unit',
    'JPY and KRW are not multiplied by 100. Look up the exponent in the ISO 4217 table.',
  ],
  [
    '3ds',
    'src/payments/confirm.js',
    '3-D Secure leaves a payment pending',
    'Do not ship until the bank confirms. The customer may abandon the challenge page.',
  ],
  [
    'invoice',
    'src/billing/invoice.js',
    'Invoice numbers must have no gaps',
    'Tax law requires it. Take the number inside the transaction, from a locked counter row and not a sequence.',
  ],
  [
    'proration',
    'src/billing/subscription.js',
    'Plan changes are prorated by the second',
    'An upgrade in the middle of a month credits the unused time of the old subscription.',
  ],
  [
    'vat',
    'src/billing/tax.js',
    'EU business customers pay no VAT',
    'Reverse charge applies when the VAT id is valid. VIES is often down, so cache its answers.',
  ],
  [
    'session',
    'src/auth/session.js',
    'Rotate the session id after login',
    'Keeping the old cookie allows session fixation.',
  ],
  [
    'bcrypt',
    'src/auth/password.js',
    'bcrypt ignores everything after 72 bytes',
    'Long passphrases are cut off. Hash with SHA-256 first, or reject longer passwords.',
  ],
  [
    'jwt',
    'src/auth/token.js',
    'Allow clock skew when checking a JWT',
    'Servers differ by a few seconds, so a fresh token looks not yet valid. We allow 30 seconds.',
  ],
  [
    'reset',
    'src/auth/reset.js',
    'Password reset must not reveal accounts',
    'Answer the same whether or not the email address exists, and take the same time.',
  ],
  [
    'oauth',
    'src/auth/google.js',
    'The OAuth redirect URI must match exactly',
    'A trailing slash makes Google sign-in fail with redirect_uri_mismatch.',
  ],
  [
    'concurrently',
    'db/migrations/031_orders.sql',
    'Create indexes concurrently',
    'A plain CREATE INDEX locks the orders table against writes. CONCURRENTLY cannot run in a transaction.',
  ],
  [
    'column',
    'db/migrations/040_rename.sql',
    'Rename a column in three deploys',
    'Add the new one, write to both, then drop the old. Old servers still run during a rollout.',
  ],
  [
    'pool',
    'src/db/pool.js',
    'Always release a connection in finally',
    'An exception leaks the client, and after ten the pool is exhausted and requests hang.',
  ],
  [
    'deadlock',
    'src/db/stock.js',
    'Lock stock rows in order of id',
    'Two checkouts that lock the same products in different orders deadlock.',
  ],
  [
    'nplus',
    'src/orders/list.js',
    'Load order lines in one query',
    'The lazy relation issues a query for each order. The history page took nine seconds.',
  ],
  [
    'cursor',
    'src/api/paging.js',
    'Paginate by cursor, not by offset',
    'Rows that are inserted meanwhile make offset pages skip or repeat entries.',
  ],
  [
    'softdelete',
    'src/db/scopes.js',
    'Deleted products stay in the table',
    'Filter on deleted_at in raw SQL. Only the ORM adds that condition by itself.',
  ],
  [
    'replica',
    'src/db/replica.js',
    'Read your own writes from the primary',
    'The replica lags by up to two seconds, so a new order seems not to exist.',
  ],
  [
    'stampede',
    'src/cache/products.js',
    'Add jitter to cache expiry',
    'When all keys expire together, every request hits the database at once.',
  ],
  [
    'cachekey',
    'src/cache/keys.js',
    'Cache keys include locale and currency',
    'German visitors were served prices in dollars from another visitor’s page.',
  ],
  [
    'redis',
    'src/cache/admin.js',
    'Never run KEYS on production Redis',
    'It blocks the server for seconds. Iterate with SCAN.',
  ],
  [
    'cdn',
    'deploy/cdn.tf',
    'The CDN caches 404 responses',
    'Upload assets before the HTML that refers to them, or they stay missing for ten minutes.',
  ],
  ['utc', 'src/time/store.js', 'Store timestamps in UTC', 'Convert to the customer’s time zone only for display.'],
  [
    'dst',
    'src/jobs/schedule.js',
    'Do not schedule jobs between 2 and 3 at night',
    'Daylight saving skips that hour in spring and repeats it in autumn.',
  ],
  [
    'month',
    'src/time/add.js',
    'Adding a month to 31 January overflows',
    'setMonth gives 3 March. Clamp to the last day for renewal dates.',
  ],
  [
    'retry',
    'src/http/client.js',
    'Retry with exponential backoff',
    'Only idempotent requests are retried. Honour Retry-After on a 429.',
  ],
  [
    'timeout',
    'src/http/fetch.js',
    'fetch has no default timeout',
    'Pass an AbortSignal, or a dead carrier API blocks the worker for ever.',
  ],
  [
    'cors',
    'src/api/cors.js',
    'A wildcard origin does not work with credentials',
    'Browsers drop cookies unless Access-Control-Allow-Origin names the site.',
  ],
  [
    'proxy',
    'src/api/ratelimit.js',
    'Trust one proxy for the client address',
    'Behind the load balancer all users share an IP, and the rate limiter blocks everybody.',
  ],
  [
    'bigint',
    'src/api/serialize.js',
    'Send 64-bit ids as strings',
    'JSON.parse loses precision above 2^53, and the last digits become zero.',
  ],
  [
    'upload',
    'src/media/upload.js',
    'Stream uploads to S3',
    'Buffering a large video in memory got the container killed.',
  ],
  [
    'exif',
    'src/media/thumbnail.js',
    'Apply EXIF orientation before resizing',
    'Photos from phones come out sideways otherwise. Strip the GPS tags too.',
  ],
  [
    'csv',
    'src/export/csv.js',
    'Excel needs a byte order mark in CSV',
    'Without it, accented names are garbled. Prefix cells that start with = against formula injection.',
  ],
  [
    'pdf',
    'src/export/pdf.js',
    'Embed fonts in PDF labels',
    'The server has no CJK fonts, so Japanese addresses print as empty boxes.',
  ],
  [
    'outlook',
    'src/mail/layout.js',
    'Email layouts use tables',
    'Outlook ignores flexbox and external stylesheets. Inline all CSS.',
  ],
  [
    'bounce',
    'src/mail/send.js',
    'Stop mailing addresses that bounce',
    'SES suspends the account above five percent. Check the suppression list before sending.',
  ],
  [
    'outbox',
    'src/jobs/enqueue.js',
    'Enqueue jobs after the commit',
    'A worker can pick the job up before the transaction ends, and not find the row.',
  ],
  [
    'poison',
    'src/jobs/worker.js',
    'A failing message goes to the dead letter queue',
    'After five attempts. One malformed payload used to block all the others.',
  ],
  [
    'sigterm',
    'src/server.js',
    'Drain connections on SIGTERM',
    'Kubernetes keeps routing for some seconds. Exiting at once gives 502 at each deploy.',
  ],
  [
    'docker',
    'Dockerfile',
    'Copy the lockfile before the sources',
    'Otherwise each edit invalidates the layer, and the image build installs every package again.',
  ],
  [
    'alpine',
    'deploy/image.yaml',
    'sharp needs glibc',
    'The native module segfaults on Alpine with musl. Use the slim Debian image.',
  ],
  [
    'env',
    'src/config.js',
    'Environment variables are strings',
    'DEBUG=false is truthy. Parse booleans and numbers with the config schema.',
  ],
  [
    'pii',
    'src/log/redact.js',
    'Keep personal data out of logs',
    'Mask emails and card numbers. GDPR erasure does not reach the log archive.',
  ],
  [
    'labels',
    'src/metrics/http.js',
    'No user ids in metric labels',
    'High cardinality exhausted the memory of Prometheus. Use the route template.',
  ],
  [
    'timers',
    'test/support/clock.js',
    'Restore fake timers after each test',
    'A leaked fake clock makes later tests hang, but only when the whole suite runs.',
  ],
  [
    'port',
    'test/support/server.js',
    'Test servers listen on port 0',
    'Fixed ports collide when workers run in parallel, with EADDRINUSE.',
  ],
  [
    'snapshot',
    'test/support/locale.js',
    'Pin the locale in snapshot tests',
    'toLocaleString formats numbers differently on CI and on laptops.',
  ],
  [
    'hydration',
    'web/pages/product.tsx',
    'No random values during server rendering',
    'React reports a hydration mismatch. Read the date or window in useEffect.',
  ],
  [
    'keys',
    'web/cart/Lines.tsx',
    'List keys are product ids, not positions',
    'After a row is removed, the inputs show the quantity of its neighbour.',
  ],
  [
    'focus',
    'web/ui/Modal.tsx',
    'A modal traps and restores focus',
    'Keyboard and screen reader users otherwise tab into the page behind the dialog.',
  ],
  [
    'debounce',
    'web/search/Box.tsx',
    'Cancel stale search requests',
    'A slow earlier response can overwrite newer suggestions. Debounce typing by 200 ms.',
  ],
  [
    'plural',
    'web/i18n/messages.ts',
    'Use ICU plurals in translations',
    'Polish and Arabic have more than two forms. Never concatenate translated fragments.',
  ],
  [
    'postcode',
    'src/shipping/address.js',
    'Not every country has postal codes',
    'Hong Kong has none. Keep the field optional, and keep leading zeros.',
  ],
];

/** The lesson that was drawn from it, and its title. Its words are not in that lesson. */
const EXPERIENCES = [
  ['webhook', 'Customers got two confirmation parcels for one purchase'],
  ['pool', 'The shop froze on Black Friday until a restart'],
  ['dst', 'The nightly report was not produced on the last Sunday of March'],
  ['bigint', 'The mobile app opened the wrong order'],
];

export const RECORDS = Object.fromEntries([
  ...LESSONS.map(([id, file, title, text]) => {
    const cited = EXPERIENCES.some(([lesson]) => lesson === id) ? [{ resource: `seen-${id}.md` }] : [];
    return [`${id}.md`, wiki(title, text, { sources: [{ resource: `../../${file}` }, ...cited] })];
  }),
  ...EXPERIENCES.map(([id, title]) => [`seen-${id}.md`, experience({ title, status: 'failure' })]),
]);
