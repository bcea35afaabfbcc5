package org.synclab.compiler.internal;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Console;
import org.synclab.protocol.spi.Fuel;

/** What {@link Taming} makes a student's code call while it runs. */
public final class TameJdk {
    private static final int CHARS_PER_ROUND = 100;
    private static final Pattern ADDRESS = Pattern.compile(
            "(\\[[BCDFIJSZ]|\\[L[^\\s;]{1,200};|java\\.[\\w.$]{1,200}|\\$\\$Lambda)(?:/\\w+)?@\\p{XDigit}+");

    private static final PrintStream OUT = new PrintStream(new ToConsole(), true, StandardCharsets.UTF_8) {
        @Override
        @NonNullByDefault({})
        public PrintStream format(String format, Object... arguments) {
            print(TameJdk.format(format, arguments));
            return this;
        }
    };

    private TameJdk() {}

    /** It must never throw, or the stream that all sites share would keep half a line. */
    @NonNullByDefault({})
    private static final class ToConsole extends OutputStream {
        @Override
        public void write(int single) {
            write(new byte[] {(byte) single}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            Console.current().write(withoutAddresses(new String(bytes, offset, length, StandardCharsets.UTF_8)));
        }
    }

    /** Stands in for {@code System.out} and {@code System.err}. */
    public static PrintStream out() {
        return OUT;
    }

    /** Stands in for the method of that name. The frames below the student's differ between a run and a check. */
    public static void printStackTrace(Throwable thrown) {
        OUT.println(thrown);
    }

    /** Stands in for taking a lock, which is always free. */
    public static void lock(Object monitor) {
        Objects.requireNonNull(monitor, "cannot synchronize on null");
    }

    /** Charges for a string that the JDK has made, and takes out what the default {@code toString} shows of addresses. */
    public static @Nullable String made(@Nullable String text) {
        if (text == null) {
            return null;
        }
        Fuel.burn(text.length() / CHARS_PER_ROUND);
        return withoutAddresses(text);
    }

    private static String withoutAddresses(String text) {
        return text.indexOf('@') < 0 ? text : ADDRESS.matcher(text).replaceAll("$1@…");
    }

    /** Charges for each number of a range. */
    public static IntStream made(IntStream range) {
        return range.peek(number -> Fuel.burn());
    }

    /** Charges for each number of a range. */
    public static LongStream made(LongStream range) {
        return range.peek(number -> Fuel.burn());
    }

    /** Stands in for {@code String.format} and {@code formatted}, with one result on every machine. */
    public static String format(String format, Object[] arguments) {
        return String.format(Locale.ROOT, format, arguments).replace(System.lineSeparator(), "\n");
    }

    /** Stands in for the method of that name, with one result in every locale. */
    public static String toLowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Stands in for the method of that name, with one result in every locale. */
    public static String toUpperCase(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
