// Counts how often the functions and blocks of a solution run, with V8's own coverage counters,
// and the items that some built-in functions read.
'use strict';

const { FILE_NAME } = require('./loader');

/** @typedef {{url: string, functions: {ranges: {count: number}[]}[]}} ScriptCounts */

/** It counts only code that is compiled after it was made. */
class StepCounter {
    constructor() {
        this.session = new (require('inspector').Session)();
        this.session.connect();
        this.session.post('Profiler.enable');
        this.session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
        this.items = 0;
    }

    /** Call it after the solution is loaded. The next loading puts the built-in functions back. */
    start() {
        const counter = this;
        const { indexOf, includes } = Array.prototype;
        for (const search of [indexOf, includes]) {
            /** @this {unknown[]} @param {unknown} item @param {number} [from] */
            const counting = function (item, from) {
                // The runtime itself searches for nodes.
                if (from === undefined && typeof item !== 'object') {
                    counter.items += indexOf.call(this, item) + 1 || this.length;
                }
                return Reflect.apply(search, this, [item, from]);
            };
            Reflect.set(Array.prototype, search.name, counting);
        }
        for (const extreme of [Math.min, Math.max]) {
            Reflect.set(Math, extreme.name, (/** @type {number[]} */ ...numbers) => {
                this.items += numbers.length;
                return extreme(...numbers);
            });
        }
        this.take();
    }

    /** The steps since this was last asked. */
    take() {
        /** @type {ScriptCounts[]} */
        let scripts = [];
        // A session within the same thread answers at once.
        this.session.post('Profiler.takePreciseCoverage',
            (/** @type {Error | null} */ error, /** @type {{result: ScriptCounts[]}} */ reply) => {
                if (!error) scripts = reply.result;
            });
        const { items } = this;
        this.items = 0;
        return scripts.filter(({ url }) => url === FILE_NAME).flatMap(({ functions }) => functions)
            .flatMap(({ ranges }) => ranges).reduce((sum, { count }) => sum + count, items);
    }

    close() {
        this.session.disconnect();
    }
}

module.exports = { StepCounter };
