package org.synclab.transport.internal.store;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufInputStream;
import io.netty.buffer.Unpooled;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * The bytes of format 2: a header, records, and then zeros that the next records overwrite.
 *
 * <pre>
 * header   SYNCLAB-DATA, i32 format, i64 salt
 * record   i64 salt, i64 commits so far, i32 length of the batch, CRC-32C of the last two and the batch, batch
 * </pre>
 *
 * <p>The first records hold all that there was when the file was made, and all but the last of those count {@link
 * #UNFINISHED} commits. A record is written only once the one before it is on the disk, so a crash can spoil only the
 * last. The random salt shows whether another follows a spoilt one: neither a tuple nor the remains of an older file
 * hold it.
 */
record Log(long salt) {
    static final long UNFINISHED = -1;

    private static final int FORMAT = 2;
    private static final byte[] MAGIC = "SYNCLAB-DATA".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER_BYTES = MAGIC.length + Integer.BYTES + Long.BYTES;
    private static final int COMMITS_AT = 8;
    private static final int LENGTH_AT = 16;
    private static final int SUM_AT = 20;
    private static final int HEAD_BYTES = 24;

    /**
     * A file as it was found.
     *
     * @param log how to go on with it
     * @param contents the sum of its whole records
     * @param last the last of those
     * @param end where that ends
     */
    record Found(Log log, Contents contents, ByteBuffer last, long end) {}

    static Log fresh() {
        // With a first byte of 0, it would be found again when the search for it skips that byte.
        return new Log(new SecureRandom().nextLong() | Long.MIN_VALUE);
    }

    ByteBuffer header() {
        return ByteBuffer.allocate(HEADER_BYTES)
                .put(MAGIC)
                .putInt(FORMAT)
                .putLong(salt)
                .flip();
    }

    ByteBuffer record(long commits, Batch batch) {
        ByteBuf out = Unpooled.buffer(4096).writeLong(salt).writeLong(commits).writerIndex(HEAD_BYTES);
        batch.write(out);
        out.setInt(LENGTH_AT, out.writerIndex() - HEAD_BYTES);
        return out.setInt(SUM_AT, checksum(out)).nioBuffer();
    }

    /** Whether a file has this format or a later one. */
    static boolean begins(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
        }
    }

    static Found read(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).position(MAGIC.length);
            int format = header.getInt();
            if (format != FORMAT) {
                throw new IOException(
                        file + " has data format " + format + ", and this SyncLab reads formats up to " + FORMAT);
            }
            return new Log(header.getLong()).replay(in, file);
        } catch (RuntimeException e) {
            throw new DamageException(file, e);
        }
    }

    private Found replay(InputStream in, Path file) throws IOException {
        Contents contents = new Contents();
        ByteBuf last = Unpooled.EMPTY_BUFFER;
        long end = HEADER_BYTES;
        ByteBuf record = next(in);
        for (; isWhole(record); record = next(in)) {
            contents.apply(Batch.read(record.duplicate().skipBytes(HEAD_BYTES)), record.getLong(COMMITS_AT));
            last = record;
            end += record.readableBytes();
        }
        if (beginsAnother(new SequenceInputStream(new ByteBufInputStream(record), in))) {
            throw new DamageException(file, "the record at byte " + end + " is not as it was written");
        } else if (!last.isReadable() || contents.commits() == UNFINISHED) {
            throw new DamageException(file, "it is cut short or altered at byte " + end);
        }
        return new Found(this, contents, last.nioBuffer(), end);
    }

    /** The bytes that should be the next record. */
    private ByteBuf next(InputStream in) throws IOException {
        ByteBuf record = Unpooled.buffer().writeBytes(in.readNBytes(HEAD_BYTES));
        return record.isReadable(HEAD_BYTES) && record.getLong(0) == salt
                ? record.writeBytes(in.readNBytes(Math.max(0, record.getInt(LENGTH_AT))))
                : record;
    }

    private boolean isWhole(ByteBuf record) {
        return record.isReadable(HEAD_BYTES)
                && record.getLong(0) == salt
                && record.getInt(LENGTH_AT) == record.readableBytes() - HEAD_BYTES
                && record.getInt(SUM_AT) == checksum(record);
    }

    /** Whether the salt stands anywhere but at the very start. */
    private boolean beginsAnother(InputStream rest) throws IOException {
        rest.read();
        long window = 0;
        for (int next = rest.read(); next >= 0 && window != salt; next = rest.read()) {
            window = window << Byte.SIZE | next;
        }
        return window == salt;
    }

    private static int checksum(ByteBuf record) {
        CRC32C sum = new CRC32C();
        sum.update(record.nioBuffer(COMMITS_AT, SUM_AT - COMMITS_AT));
        sum.update(record.nioBuffer(HEAD_BYTES, record.writerIndex() - HEAD_BYTES));
        return (int) sum.getValue();
    }
}
