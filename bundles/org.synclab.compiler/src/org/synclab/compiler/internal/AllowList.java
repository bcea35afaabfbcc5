package org.synclab.compiler.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Which classes and members of the JDK an algorithm may use. All names are internal ones, with slashes. */
public final class AllowList {
    private record Rule(Pattern pattern, Reason reason) {
        Rule(String pattern, Reason reason) {
            this(Pattern.compile(pattern), reason);
        }
    }

    private static final Pattern CLASSES = Pattern.compile("""
            java/lang/( Object|Record|Enum|Comparable|Iterable|Runnable|Cloneable|AutoCloseable|Void
                      | String|StringBuilder|StringBuffer|CharSequence|Character|Boolean
                      | Number|Byte|Short|Integer|Long|Float|Double|Math|StrictMath|Throwable|\\w*Exception|\\w*Error )
            | java/util/( (Abstract|Sequenced)?Collection|(Abstract|Array|Linked)?List|(Abstract|Priority)?Queue
                        | (Array)?Deque|Stack|Vector|BitSet|Hashtable|Dictionary|Enumeration|(List|Primitive)?Iterator(\\$\\w+)?|Comparator
                        | (Abstract|Sequenced|Sorted|Navigable|Tree|Hash|LinkedHash|Enum)?(Set|Map)(\\$\\w*Entry)?
                        | Arrays|Collections|Objects|Optional\\w*|StringJoiner|\\w+SummaryStatistics|Random|\\w+Exception )
            | java/util/concurrent/( Concurrent(Hash|Navigable|SkipList|Linked)?(Map|Set|Queue|Deque)(\\$KeySetView)?
                | CopyOnWriteArray(List|Set)|(Array|Linked|Priority)?Blocking(Queue|Deque)
                | atomic/(Atomic(Boolean|(Integer|Long|Reference)(Array)?)|(Long|Double)(Adder|Accumulator)) )
            | java/util/function/\\w+
            | java/util/stream/( (Base|Int|Long|Double)?Stream(\\$Builder)?|Collectors? )
            | java/math/\\w+
            """, Pattern.COMMENTS);

    /** The harmless members of classes that are otherwise refused. */
    private static final Set<String> MEMBERS = Set.of(
            "java/lang/System.arraycopy",
            "java/lang/System.out",
            "java/lang/System.err",
            "java/lang/System.lineSeparator",
            "java/io/PrintStream.print",
            "java/io/PrintStream.println",
            "java/io/PrintStream.printf",
            "java/io/PrintStream.format",
            "java/io/PrintStream.append",
            "java/io/PrintStream.flush",
            "java/lang/Class.desiredAssertionStatus",
            "java/lang/Class.getName",
            "java/lang/Class.getSimpleName",
            "java/lang/Class.isInstance",
            "java/lang/Class.cast",
            "java/util/Locale.ROOT");

    /** Members of allowed classes. Those that a class can inherit are matched whatever their owner. */
    private static final List<Rule> REFUSED_MEMBERS = List.of(
            new Rule(".*\\.(wait\\(J?I?\\)|notify\\(\\)|notifyAll\\(\\))V", Reason.THREADS),
            new Rule(
                    ".*\\.parallel(Stream)?\\(\\).*|java/.*\\.(parallel[A-Z]|\\w+Concurrent)\\w*\\(.*", Reason.THREADS),
            new Rule("java/util/concurrent/.*(TimeUnit.*|\\.(forEach|search|reduce)\\w*\\(J.*)", Reason.THREADS),
            new Rule(".*\\.getStackTrace\\(.*", Reason.REFLECTION),
            new Rule("java/lang/(Strict)?Math\\.random.*|java/util/Random\\.<init>\\(\\)V", Reason.RANDOMNESS),
            new Rule("java/util/Collections\\.shuffle\\(Ljava/util/List;\\)V", Reason.RANDOMNESS),
            new Rule("java/math/BigInteger\\.\\w*[pP]robablePrime.*", Reason.RANDOMNESS),
            new Rule("java/lang/(Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean).*", Reason.SYSTEM),
            new Rule("java/util/Objects\\.toIdentityString.*", Reason.IDENTITY),
            new Rule("java/util/(Set|Map)\\.(of\\((L[^;]+;){2,}\\)|of\\(\\[|ofEntries|copyOf).*", Reason.ORDER),
            new Rule("java/util/stream/Collectors\\.toUnmodifiable(Set|Map).*", Reason.ORDER),
            new Rule("java/util/stream/\\w+\\.(generate.*|iterate\\((?!.*Predicate).*)", Reason.ENDLESS),
            new Rule("java/util/Random\\.(ints|longs|doubles)\\(.*", Reason.ENDLESS));

    /** These only explain a refusal; what no rule matches is refused too. */
    private static final List<Rule> EXPLANATIONS = List.of(
            new Rule("java/lang/System\\.(currentTimeMillis|nanoTime).*", Reason.CLOCK),
            new Rule("java/time/.*|java/util/(Date|\\w*Calendar)\\..*", Reason.CLOCK),
            new Rule("java/lang/System\\.identityHashCode.*|java/util/(Identity|Weak)HashMap.*", Reason.IDENTITY),
            new Rule("java/.*(Random|UUID).*", Reason.RANDOMNESS),
            new Rule("java/lang/Thread.*|java/util/(concurrent/|Timer).*", Reason.THREADS),
            new Rule("java/lang/(System\\.(in|console)|IO\\.).*", Reason.IO),
            new Rule("java/(io/|nio/|net/|util/Scanner|util/logging/).*", Reason.IO),
            new Rule("java/lang/(Class|Module|StackWalker|reflect/|invoke/).*|(sun|jdk)/.*", Reason.REFLECTION),
            new Rule("java/lang/(System|Runtime|Process).*", Reason.SYSTEM),
            new Rule("org/synclab/.*", Reason.INTERNAL));

    private static final Pattern HASH =
            Pattern.compile(".*\\.hashCode\\(\\)I|java/util/(Objects|Arrays)\\.(hash|hashCode|deepHashCode)\\(.*");
    private static final Pattern VALUE_HASH =
            Pattern.compile("java/lang/(String|Character|Boolean|Byte|Short|Integer|Long|Float|Double)\\..*");

    private final Set<String> ownClasses;
    private final Set<String> apiPackages;

    AllowList(Set<String> ownClasses, Set<String> apiPackages) {
        this.ownClasses = ownClasses;
        this.apiPackages = apiPackages;
    }

    /** Whether it is one of the JDK's classes that may be used. */
    public static boolean allowsJdk(String type) {
        return CLASSES.matcher(type).matches();
    }

    /** Why the class may not be extended or implemented, if so. */
    Optional<Reason> refuseSupertype(String type) {
        return allows(type) || type.equals("java/io/Serializable") ? Optional.empty() : explain(type + ".");
    }

    /**
     * Why the field or method may not be used, if so.
     *
     * @param user the method that uses it: a class's own {@code hashCode} may combine the hash codes of its fields
     */
    Optional<Reason> refuseMember(String owner, String name, String descriptor, String user) {
        String member = owner + "." + name + descriptor;
        if (HASH.matcher(member).matches() && !VALUE_HASH.matcher(member).matches() && !user.equals("hashCode")) {
            return Optional.of(Reason.IDENTITY);
        }
        if (allows(owner)) {
            return firstMatch(REFUSED_MEMBERS, member);
        }
        return MEMBERS.contains(owner + "." + name) ? Optional.empty() : explain(member);
    }

    private boolean allows(String type) {
        return type.startsWith("[")
                || ownClasses.contains(type)
                || apiPackages.contains(Names.packageOf(type))
                || allowsJdk(type);
    }

    private static Optional<Reason> explain(String member) {
        return Optional.of(firstMatch(EXPLANATIONS, member).orElse(Reason.UNLISTED));
    }

    private static Optional<Reason> firstMatch(List<Rule> rules, String member) {
        return rules.stream()
                .filter(rule -> rule.pattern().matcher(member).matches())
                .map(Rule::reason)
                .findFirst();
    }
}
