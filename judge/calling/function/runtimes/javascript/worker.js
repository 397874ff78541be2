// Serves batches of calls to a solution, as worker/README.md describes.
//
// Arguments: the folder that compiler.js filled, then what to call.
// Environment: see packages.js.
'use strict';

const { readSync, writeSync } = require('fs');

const { Caller } = require('./calls');
const { Exchange, Field, Status, Writer } = require('./exchange');
const { explain } = require('./faults');
const { Loader } = require('./loader');
const { Sampler } = require('./sampler');
const { StepCounter } = require('./steps');
const { wide } = require('./values');

const REQUESTS = 4;
const REPLIES = 5;

const [folder, ...call] = process.argv.slice(2);
const exchange = new Exchange();
// Before the loader, which removes the globals that come after it.
const sampler = new Sampler(folder, () => caller);
const loader = new Loader(folder, call);
const out = new Writer();
/** @type {Caller | null} */
let caller = null;
/** @type {StepCounter | null} */
let steps = null;

function runBatch() {
    const inputs = exchange.takeBatch();
    if (!caller || exchange.get(Field.reload)) {
        caller = null;
        wide.passed = '';
        steps?.close();
        steps = exchange.get(Field.budget) ? new StepCounter() : null;
        exchange.set(Field.progress, 2);
        caller = new Caller(call, exchange, loader);
        steps?.start();
        exchange.set(Field.progress, 1);
    }
    const count = exchange.get(Field.count);
    for (let index = 0; index < count; ++index) {
        wide.passed = wide.returned = '';
        out.clear();
        caller.call(index, inputs, out);
        if (wide.returned) {
            writeSync(1, `(judge) the result ${wide.returned} is a number beyond 2^53, so it may ` +
                'have been rounded; compute and return a BigInt\n');
        }
        if (steps) out.i64(BigInt(steps.take()));
        exchange.reply(Status.returned, caller.elapsed(), out);
        if (exchange.get(Field.stop)) return;
    }
}

/** @param {any} error */
function replyWith(error) {
    const nanoseconds = caller ? caller.elapsed() : 0;
    const { status, line, message } = explain(error, folder);
    out.clear();
    out.i32(line);
    out.text(message);
    exchange.reply(status, nanoseconds, out);
}

// Enough to reach the user's frame from inside a library.
Object.assign(Error, { stackTraceLimit: 50 });
const signal = Buffer.alloc(1);
while (readSync(REQUESTS, signal, 0, 1, null) === 1) {
    sampler.setBusy(true);
    try {
        runBatch();
    } catch (error) {
        replyWith(error);
    }
    sampler.setBusy(false);
    writeSync(REPLIES, signal);
}
process.exit(0);
