// Answers the judge's requests for a sample of the stack. Only the inspector can interrupt running
// code, so a second thread, sampler_thread.js, waits for a request and then has this one answer.
'use strict';

const { readSync, writeSync } = require('fs');
const { Worker } = require('worker_threads');

const { DESCRIPTOR, Field } = require('./exchange');
const { framesOf } = require('./faults');

/** Where the words `asked`, `answered` and `progress` of the sample are. */
const ASKED = 64;
const ANSWERED = ASKED + 4;
const PROGRESS = ASKED + 8;
const MOST_FRAMES = 48;
const ANSWER = '__kitAnswer';

class Sampler {
    /**
     * @param {string} folder The solution's.
     * @param {() => import('./calls').Caller | null} currentCaller
     */
    constructor(folder, currentCaller) {
        this.folder = folder;
        this.currentCaller = currentCaller;
        this.busy = new Int32Array(new SharedArrayBuffer(4));
        Object.defineProperty(globalThis, ANSWER, { value: () => this.answer() });
        const workerData = { busy: this.busy, file: DESCRIPTOR, asked: ASKED, expression: `${ANSWER}()` };
        this.thread = new Worker(`${__dirname}/sampler_thread.js`, { workerData, stdout: true, stderr: true });
    }

    /** @param {boolean} isBusy Whether a batch is running. */
    setBusy(isBusy) {
        Atomics.store(this.busy, 0, Number(isBusy));
        if (isBusy) Atomics.notify(this.busy, 0);
    }

    /** It may interrupt the runtime anywhere, so it shares no buffer with it. */
    answer() {
        const asked = wordAt(ASKED);
        const progress = wordAt(Field.progress);
        const caller = this.currentCaller();
        const frames = framesOf(new Error(), this.folder).slice(0, MOST_FRAMES);
        const isTimed = caller !== null && caller.stopwatch !== null && frames.length > 0;
        const words = [progress, isTimed ? caller.elapsed() / 1e6 : 0, 0, 0, frames.length];
        for (const { site, line } of frames) words.push(site, line);
        if (isTimed) putWords(Field.call, [caller.running]);
        putWords(PROGRESS, words);
        putWords(ANSWERED, [asked]);
    }
}

/** @param {number} position */
function wordAt(position) {
    const cell = new Uint32Array(1);
    readSync(DESCRIPTOR, cell, 0, 4, position);
    return cell[0];
}

/** @param {number} position @param {number[]} words */
function putWords(position, words) {
    writeSync(DESCRIPTOR, new Uint32Array(words), 0, 4 * words.length, position);
}

module.exports = { Sampler };
