// The worker's end of the exchange in worker/README.md. Node.js cannot map memory, so it reads and
// writes the descriptor by position.
'use strict';

const { readSync, writeSync } = require('fs');

const DESCRIPTOR = 3;
const INPUTS_OFFSET = 512;
const Field = { count: 0, reload: 4, replies: 8, stop: 12, progress: 16, done: 20, budget: 36, call: 40 };
const Status = { returned: 0, runtimeError: 1, outOfMemory: 2, noAnswer: 3, answerOverflow: 7 };
const REPLY_HEAD_BYTES = 9;

/** The inputs of a batch, read in order. */
class Reader {
    /** @param {Buffer} bytes */
    constructor(bytes) {
        this.bytes = bytes;
        this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        this.at = 0;
    }

    /** @param {number} count @returns {number} Where the bytes that it has passed start. */
    pass(count) {
        return (this.at += count) - count;
    }

    u8() { return this.view.getUint8(this.pass(1)); }
    i32() { return this.view.getInt32(this.pass(4), true); }
    u32() { return this.view.getUint32(this.pass(4), true); }
    i64() { return this.view.getBigInt64(this.pass(8), true); }
    f64() { return this.view.getFloat64(this.pass(8), true); }
    text() { return this.bytes.toString('utf8', this.pass(this.u32()), this.at); }
}

/** One reply, which grows as it is written. */
class Writer {
    constructor() {
        this.bytes = Buffer.alloc(1 << 16);
        this.length = REPLY_HEAD_BYTES;
    }

    clear() {
        this.length = REPLY_HEAD_BYTES;
    }

    /** @param {number} count @returns {Buffer} The bytes, with room for that many more. */
    room(count) {
        if (this.length + count > this.bytes.length) {
            const larger = Buffer.alloc(2 * (this.length + count));
            this.bytes.copy(larger, 0, 0, this.length);
            this.bytes = larger;
        }
        return this.bytes;
    }

    /** @param {number} value */
    u8(value) { this.length = this.room(1).writeUInt8(value, this.length); }
    /** @param {number} value An unsigned one is written with the same bits. */
    i32(value) { this.length = this.room(4).writeInt32LE(value | 0, this.length); }
    /** @param {bigint} value */
    i64(value) { this.length = this.room(8).writeBigInt64LE(value, this.length); }
    /** @param {number} value */
    f64(value) { this.length = this.room(8).writeDoubleLE(value, this.length); }

    /** @param {string} value */
    text(value) {
        const count = Buffer.byteLength(value);
        this.i32(count);
        this.length += this.room(count).write(value, this.length);
    }
}

class Exchange {
    constructor() {
        this.cell = new Uint32Array(1);
        this.inputs = Buffer.alloc(0);
        this.nextReply = 0;
        this.done = 0;
    }

    /** @param {number} field */
    get(field) {
        readSync(DESCRIPTOR, this.cell, 0, 4, field);
        return this.cell[0];
    }

    /** @param {number} field @param {number} value */
    set(field, value) {
        this.cell[0] = value;
        writeSync(DESCRIPTOR, this.cell, 0, 4, field);
    }

    takeBatch() {
        this.set(Field.progress, 1);
        this.done = 0;
        this.nextReply = this.get(Field.replies);
        const size = this.nextReply - INPUTS_OFFSET;
        if (size > this.inputs.length) this.inputs = Buffer.alloc(size);
        if (size > 0) readSync(DESCRIPTOR, this.inputs, 0, size, INPUTS_OFFSET);
        return new Reader(this.inputs);
    }

    /** @param {number} status @param {number} nanoseconds @param {Writer} body */
    reply(status, nanoseconds, { bytes, length }) {
        bytes[0] = status;
        bytes.writeBigUInt64LE(BigInt(Math.round(nanoseconds)), 1);
        for (let written = 0; written < length;) {
            const position = this.nextReply + written;
            written += writeSync(DESCRIPTOR, bytes, written, length - written, position);
        }
        this.nextReply += length;
        this.set(Field.done, ++this.done);
    }
}

module.exports = { DESCRIPTOR, Exchange, Field, Reader, Status, Writer };
