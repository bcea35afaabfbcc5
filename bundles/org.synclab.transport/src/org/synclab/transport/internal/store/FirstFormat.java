package org.synclab.transport.internal.store;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.zip.CRC32;
import org.h2.mvstore.Chunk;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.SingleFileStore;
import org.h2.mvstore.type.ByteArrayDataType;
import org.h2.mvstore.type.DataType;
import org.h2.mvstore.type.LongDataType;
import org.h2.mvstore.type.StringDataType;
import org.synclab.transport.internal.wire.WireException;

/** Reads format 1, a file of H2's MVStore. Every map has fixed types, so nothing is ever deserialised. */
final class FirstFormat {
    private static final int BLOCK_BYTES = 4096;

    private FirstFormat() {}

    /** The file as H2 sees it: a header, and a chunk for each commit. */
    private static final class Chunks extends SingleFileStore {
        /** The block where the last chunk begins, if its commit is known to have been cut off; otherwise -1. */
        private long unfinished = -1;

        Chunks() {
            super(new HashMap<>());
        }

        /**
         * The header may lag behind the last commit, which only a search of the whole file is sure to find. H2's
         * recovery mode would do that too, but it also takes a damaged page for an empty one.
         */
        @Override
        protected void readStoreHeader(boolean searchWholeFile) {
            super.readStoreHeader(true);
            Map<Integer, ? extends Chunk<?>> known = getChunks();
            Chunk<?> last = lastChunk;
            Chunk<?> before = last == null ? null : known.get(last.id - 1);
            // A chunk that is neither at the end nor where it was expected is followed by a header, and then the sync.
            if (last != null
                    && before != null
                    && last.block < before.block
                    && last.block != before.next
                    && last.version > DataUtils.readHexLong(getStoreHeader(), "version", 0)) {
                unfinished = last.block;
            }
        }
    }

    static Contents read(Path file) throws IOException {
        try {
            Chunks chunks = new Chunks();
            Contents all = read(file, chunks, file);
            return chunks.unfinished < 0 ? all : readWithout(chunks.unfinished, file, all);
        } catch (RuntimeException e) {
            throw e instanceof MVStoreException known && known.getErrorCode() == DataUtils.ERROR_FILE_LOCKED
                    ? new IOException("another program is using " + file, e)
                    : new DamageException(file, e);
        }
    }

    /** A commit that nobody was told of is left out, so that a take in it costs no tuple. */
    private static Contents readWithout(long block, Path file, Contents all) throws IOException {
        Path copy = Files.createTempFile("synclab", ".mv");
        try (FileChannel out = FileChannel.open(copy, StandardOpenOption.WRITE)) {
            Files.copy(file, Channels.newOutputStream(out));
            out.write(ByteBuffer.allocate(BLOCK_BYTES), block * BLOCK_BYTES);
            Contents before = read(copy, new Chunks(), file);
            return before.commits() == all.commits() - 1 ? before : all;
        } finally {
            Files.delete(copy);
        }
    }

    private static Contents read(Path source, Chunks chunks, Path file) throws IOException {
        try {
            chunks.open(source.toAbsolutePath().toString(), true, null);
            MVStore store =
                    new MVStore.Builder().fileStore(chunks).autoCommitDisabled().open();
            try {
                return read(store, file);
            } finally {
                store.closeImmediately();
            }
        } finally {
            chunks.close();
        }
    }

    private static Contents read(MVStore store, Path file) throws IOException {
        MVMap<String, Long> about = map(store, "about", StringDataType.INSTANCE, LongDataType.INSTANCE);
        if (about.getOrDefault("format", 0L) != 1) {
            throw new DamageException(file, "it holds no spaces");
        }
        Batch all = new Batch();
        map(store, "tuples", LongDataType.INSTANCE, ByteArrayDataType.INSTANCE)
                .forEach((key, bytes) -> all.added().add(row(key, bytes)));
        map(store, "sessions", StringDataType.INSTANCE, ByteArrayDataType.INSTANCE)
                .forEach((id, state) -> all.sessions().put(UUID.fromString(id), state));
        Contents contents = new Contents();
        contents.apply(all, about.getOrDefault("commits", 0L));
        return contents;
    }

    private static Row row(long key, byte[] bytes) {
        ByteBuf in = Unpooled.wrappedBuffer(bytes);
        Row row = Row.read(key, in);
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, in.readerIndex());
        if ((int) sum.getValue() != in.readInt()) {
            throw new WireException("a tuple is not as it was written");
        }
        return row;
    }

    private static <K, V> MVMap<K, V> map(MVStore store, String name, DataType<K> keys, DataType<V> values) {
        return store.openMap(name, new MVMap.Builder<K, V>().keyType(keys).valueType(values));
    }
}
