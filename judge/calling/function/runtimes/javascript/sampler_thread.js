// The thread that interrupts a solution when the judge asks for a sample. See sampler.js.
'use strict';

const { readSync } = require('fs');
const { workerData: { busy, file, asked, expression } } = require('worker_threads');

const PERIOD_MS = 10;

const request = new Uint32Array(2);
for (let posted = 0; ;) {
    Atomics.wait(busy, 0, 0);
    Atomics.wait(busy, 0, 1, PERIOD_MS);
    readSync(file, request, 0, 8, asked);
    if (request[0] === request[1] || request[0] === posted) continue;
    posted = request[0];
    // Node.js does not exit quietly while a session is open.
    const session = new (require('inspector').Session)();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression, silent: true });
    session.disconnect();
}
