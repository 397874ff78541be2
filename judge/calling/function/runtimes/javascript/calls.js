// Makes one call of a loaded solution, or one series of calls in a design problem.
'use strict';

const { Field } = require('./exchange');
const { GIVEN_FUNCTIONS } = require('./loader');
const { NESTED } = require('./nested');
const { nodeCodec, nodeType } = require('./nodes');
const { recordCodec, recordType } = require('./records');
const { withSecret } = require('./secret');
const { NoAnswer, SCALARS, TRUTH, vectorOf } = require('./values');

/** @typedef {import('./exchange').Reader} Reader */
/** @typedef {import('./exchange').Writer} Writer */
/** @typedef {import('./values').Codec} Codec */
/** @typedef {Record<string, Function>} NodeClasses */

/** The fields of the exchange's header with which the judge looks into a failure. */
const Probe = { countsCalls: 44, salt: 52 };
const Trip = { twoObjects: 0, oneObject: 1, decodeOnly: 2 };

/**
 * Text that only a decoder reads, so it need not be valid Unicode. JSON escapes what is not.
 * @type {Codec}
 */
const CODE_STRING = {
    read: (inputs) => JSON.parse(`"${inputs.text()}"`),
    write(out, value) {
        const text = typeof value === 'string' ? JSON.stringify(value).slice(1, -1) : value;
        SCALARS.string.write(out, text);
    },
};

/**
 * LeetCode's Iterator over a list of integers. It is never an answer.
 * @type {Codec}
 */
const ITERATOR = {
    read(inputs) {
        const items = vectorOf(SCALARS.int).read(inputs);
        let at = 0;
        return { hasNext: () => at < items.length, next: () => items[at++] };
    },
    write() {},
};

const { cpuUsage } = process;
const now = process.hrtime.bigint;

/** CPU time comes in microseconds. The wall clock is finer, and never shows less. */
class Stopwatch {
    constructor() {
        this.cpu = cpuUsage();
        this.wall = now();
    }

    nanoseconds() {
        const wall = Number(now() - this.wall);
        const { user, system } = cpuUsage(this.cpu);
        return Math.min(wall, (user + system + 1) * 1000);
    }
}

/** @param {string} descriptor @param {NodeClasses} nodeClasses @returns {Codec} */
function codecOf(descriptor, nodeClasses) {
    const plain = descriptor.replace(/^(secret|counted):/, '');
    if (plain !== descriptor) return withSecret(codecOf(plain, nodeClasses));
    if (descriptor === 'iterator:int[]') return ITERATOR;
    if (descriptor.endsWith('[]')) return vectorOf(codecOf(descriptor.slice(0, -2), nodeClasses));
    const Given = GIVEN_FUNCTIONS[descriptor]; // Its object has no bytes.
    if (Given) return { read: () => new Given(), write() {} };
    if (descriptor === 'tested:bool') return TRUTH;
    if (descriptor === 'NestedInteger') return NESTED;
    const record = recordType(descriptor);
    if (record) return recordCodec(record);
    const type = nodeType(descriptor);
    return type ? nodeCodec(type, nodeClasses[type.name]) : SCALARS[descriptor];
}

class Method {
    /** @param {string} description "name result parameter..." @param {NodeClasses} nodeClasses */
    constructor(description, nodeClasses) {
        const [name, ...types] = description.split(' ');
        const [result, ...parameters] = types.map((each) => codecOf(each, nodeClasses));
        this.name = name;
        this.result = result;
        this.parameters = parameters;
        this.returnsMutable = SCALARS[types[0]] !== result && result !== TRUTH;
        // The free function that it is, if the solution has no class.
        /** @type {Function | null} */
        this.free = null;
    }

    /** @param {Reader} inputs */
    readArguments(inputs) {
        return this.parameters.map((each) => each.read(inputs));
    }
}

class Caller {
    /**
     * @param {string[]} call As worker/README.md describes.
     * @param {import('./exchange').Exchange} exchange
     * @param {import('./loader').Loader} loader
     */
    constructor([className, answers, ...descriptions], exchange, loader) {
        const names = className ? [className] : descriptions.map((each) => each.split(' ')[0]);
        const { values, nodeClasses } = loader.load(names);
        const methods = descriptions.map((each) => new Method(each, nodeClasses));
        if (!className) methods.forEach((method, index) => { method.free = values[index]; });
        this.exchange = exchange;
        this.solutionClass = values[0];
        this.entry = methods[0];
        this.methods = methods.slice(1);
        this.answers = (answers.match(/\d+/g) || []).map(Number);
        this.answerIsPrefix = answers.endsWith(':');
        this.isRoundTrip = this.methods.length > 0 && this.entry.name !== '<init>';
        if (this.isRoundTrip && this.entry.result === SCALARS.string) {
            this.entry.result = CODE_STRING;
        }
        for (let left = exchange.get(Probe.salt); left > 0; --left) Math.random();
        /**
         * Set while the solution's code runs.
         * @type {Stopwatch | null}
         */
        this.stopwatch = null;
        this.nanoseconds = 0;
        /** In a design problem, the number of the method call that runs. */
        this.running = 0;
    }

    /** The time that the solution has used in the current call. */
    elapsed() {
        return this.nanoseconds + (this.stopwatch ? this.stopwatch.nanoseconds() : 0);
    }

    /**
     * Reads an input and writes its answer.
     * @param {number} index @param {Reader} inputs @param {Writer} out
     */
    call(index, inputs, out) {
        this.nanoseconds = 0;
        if (this.entry.name === '<init>') {
            this.callDesign(index, inputs, out);
            return;
        }
        if (this.isRoundTrip) {
            this.callRoundTrip(index, inputs, out);
            return;
        }
        const { entry } = this;
        const values = entry.readArguments(inputs);
        this.begin(index);
        const result = this.invoke(this.newSolution(), entry, values);
        this.end(index);
        entry.result.write(out, result);
        for (const position of this.answers) {
            const isCut = this.answerIsPrefix && result >= 0; // The rest may hold anything.
            const answer = isCut ? values[position].slice(0, Number(result)) : values[position];
            entry.parameters[position].write(out, answer);
        }
    }

    /** @param {number} index */
    begin(index) {
        this.exchange.set(Field.progress, 2 * index + 2);
        this.stopwatch = new Stopwatch();
    }

    /** @param {number} index */
    end(index) {
        this.nanoseconds = this.elapsed();
        this.stopwatch = null;
        this.exchange.set(Field.progress, 2 * index + 3);
    }

    /** Null where the solution has no class. */
    newSolution() {
        return this.entry.free ? null : new this.solutionClass();
    }

    /** @param {any} object @param {Method} method @param {any[]} values */
    invoke(object, { free, name }, values) {
        if (free) return free(...values);
        return (name in object ? object : this.solutionClass)[name](...values);
    }

    /** @param {number} index @param {Reader} inputs @param {Writer} out */
    callRoundTrip(index, inputs, out) {
        const { entry, methods: [decoder] } = this;
        const trip = inputs.u32();
        const readCode = () => (inputs.u32() ? entry.result.read(inputs) : null);
        let value = trip === Trip.decodeOnly ? readCode() : entry.parameters[0].read(inputs);
        this.begin(index);
        let object = this.newSolution();
        if (trip !== Trip.decodeOnly) {
            value = this.invoke(object, entry, [value]);
            this.offTheClock(() => this.writeCode(out, value));
        }
        if (trip === Trip.twoObjects) object = this.newSolution();
        const result = this.invoke(object, decoder, [value]);
        this.end(index);
        decoder.result.write(out, result);
    }

    /** @param {Writer} out @param {any} code Null may stand for an empty input. */
    writeCode(out, code) {
        out.i32(code === null ? 0 : 1);
        const wrong = code === null ? null : tryToWrite(this.entry, out, code);
        if (!wrong) return;
        wrong.why += ` (${this.entry.name})`;
        throw wrong;
    }

    /** @param {() => void} work */
    offTheClock(work) {
        this.nanoseconds = this.elapsed();
        this.stopwatch = null;
        work();
        this.stopwatch = new Stopwatch();
    }

    /** @param {number} index @param {Reader} inputs @param {Writer} out */
    callDesign(index, inputs, out) {
        const count = inputs.u32();
        const firstValues = this.entry.readArguments(inputs);
        const calls = Array.from({ length: count }, () => {
            const method = this.methods[inputs.u32()];
            return { method, values: method.readArguments(inputs), result: undefined };
        });

        let written = 0;
        /** @type {NoAnswer | null} */
        let wrong = null;
        const writeUpTo = (/** @type {number} */ end) => {
            while (written < end && !wrong) {
                const { method, result } = calls[written++];
                wrong = tryToWrite(method, out, result);
            }
        };

        // Telling the judge of a call takes a system call, which is longer than most methods.
        const { exchange } = this;
        const countsCalls = exchange.get(Probe.countsCalls) !== 0;
        this.running = 1;
        if (countsCalls) exchange.set(Field.call, this.running);
        this.begin(index);
        try {
            const object = new this.solutionClass(...firstValues);
            for (let at = 0; at < count; ++at) {
                const each = calls[at];
                this.running = at + 2;
                if (countsCalls) exchange.set(Field.call, this.running);
                const { name, returnsMutable } = each.method;
                if (typeof object[name] !== 'function') {
                    throw new TypeError(`${this.solutionClass.name} has no method ${name}`);
                }
                each.result = object[name](...each.values);
                // A later call may change this result, so it is written now.
                if (returnsMutable) this.offTheClock(() => writeUpTo(at + 1));
            }
        } catch (error) {
            exchange.set(Field.call, this.running);
            throw error;
        }
        this.end(index);
        writeUpTo(count);
        if (wrong || countsCalls) exchange.set(Field.call, wrong ? written + 1 : 0);
        if (wrong) throw wrong;
    }
}

/** @param {Method} method @param {Writer} out @param {any} result @returns {NoAnswer | null} */
function tryToWrite(method, out, result) {
    try {
        method.result.write(out, result);
        return null;
    } catch (wrong) {
        if (wrong instanceof NoAnswer) return wrong;
        throw wrong;
    }
}

module.exports = { Caller };
