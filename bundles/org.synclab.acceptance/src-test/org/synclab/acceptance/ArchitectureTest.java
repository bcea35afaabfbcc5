package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Lab;
import org.synclab.plugins.Plugins;

/** Who may use whom. A bundle can use only what its manifest names, so the manifests are judged. */
class ArchitectureTest {
    private static final Path ROOT = Path.of(System.getProperty("synclab.root"));
    private static final String PREFIX = "org.synclab.";
    private static final Pattern CLAUSE = Pattern.compile("([^,\"]|\"[^\"]*\")+");
    private static final Set<String> ALGORITHMS = Set.of("mutex", "rpc");
    private static final Set<String> UNSHIPPED = Set.of("acceptance", "workbench.tests", "testkit");

    /** What each bundle builds on. The front ends, which are not listed, may use any of these. */
    private static final Map<String, String> BUILDS_ON = Map.ofEntries(
            Map.entry("files", ""),
            Map.entry("space", ""),
            Map.entry("protocol", ""),
            Map.entry("trace", "files"),
            Map.entry("model", ""),
            Map.entry("launcher", ""),
            Map.entry("servers", ""),
            Map.entry("examples", "files"),
            Map.entry("charts", "files trace space"),
            Map.entry("transport", "space"),
            Map.entry("model.edit", "model"),
            Map.entry("language", "model space protocol"),
            Map.entry("mutex", "protocol"),
            Map.entry("rpc", "protocol"),
            Map.entry("compiler", "files protocol"),
            Map.entry("interpreter", "model language trace"),
            Map.entry("linda", "trace engine space transport model language interpreter"),
            Map.entry("engine", "trace"),
            Map.entry("network", "protocol trace engine"),
            Map.entry("live", "protocol trace engine network transport"),
            Map.entry("handlers", "protocol trace engine model language interpreter network"),
            Map.entry(
                    "lab",
                    "files protocol trace engine space transport model language live network linda handlers compiler charts"),
            Map.entry("grading", "files protocol trace engine model language lab charts"),
            Map.entry("plugins", "files protocol compiler lab"),
            Map.entry("testkit", "protocol engine language lab"));

    static Stream<String> bundles() {
        return Stream.of(ROOT.resolve("bundles").toFile().list())
                .filter(name -> Files.exists(ROOT.resolve("bundles/" + name + "/META-INF/MANIFEST.MF")))
                .map(name -> name.substring(PREFIX.length()))
                .filter(name -> !name.equals("acceptance") && !name.equals("workbench.tests"))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void buildsOnlyOnWhatIsBelowIt(String bundle) throws IOException {
        Set<String> used = needs(bundle).stream()
                .filter(name -> name.startsWith(PREFIX))
                .map(ArchitectureTest::owner)
                .collect(Collectors.toSet());
        if (isUserInterface(bundle)) {
            assertThat(used).doesNotContain("cli");
        } else if (bundle.equals("cli")) {
            assertThat(used).isSubsetOf(BUILDS_ON.keySet());
        } else {
            assertThat(BUILDS_ON).containsKey(bundle);
            assertThat(used)
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.of(BUILDS_ON.get(bundle).split(" "))
                                    .filter(name -> !name.isEmpty())
                                    .toList());
        }
        assertThat(used).as("algorithms are reached by service only").noneMatch(ALGORITHMS::contains);
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void eclipseStaysAtTheEdge(String bundle) throws IOException {
        String allowed = switch (bundle) {
            case "launcher" -> "org\\.(osgi|eclipse\\.osgi|eclipse\\.equinox\\.launcher).*";
            case "plugins" -> "org\\.osgi\\..*";
            case "compiler" -> "org\\.eclipse\\.jdt\\..*";
            case "files",
                    "space",
                    "protocol",
                    "trace",
                    "transport",
                    "engine",
                    "network",
                    "live",
                    "mutex",
                    "rpc",
                    "charts" -> "";
            case "model.edit" -> "org\\.eclipse\\.(emf\\..*|core\\.runtime)";
            default -> isUserInterface(bundle) ? ".*" : "org\\.eclipse\\.emf\\..*";
        };
        assertThat(needs(bundle))
                .filteredOn(name -> name.matches("org\\.(eclipse|osgi)\\..*"))
                .allMatch(name -> name.matches(allowed));
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void exportsToEverybodyOnlyWhatIsPromised(String bundle) throws IOException {
        for (String export : clauses(bundle, "Export-Package")) {
            assertThat(export).contains("version=").doesNotContain(".internal");
            assertThat(export.contains("x-friends")).as(export).isNotEqualTo(isPromised(nameIn(export)));
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void importsOnlyWhatIsPromisedOrOfferedToIt(String bundle) throws IOException {
        for (String needed : clauses(bundle, "Import-Package")) {
            String name = nameIn(needed);
            if (name.startsWith(PREFIX) && !isPromised(name)) {
                assertThat(clauses(owner(name), "Export-Package"))
                        .filteredOn(export -> nameIn(export).equals(name))
                        .singleElement()
                        .asString()
                        .containsPattern("[\" ,]" + Pattern.quote(PREFIX + bundle) + "[\",]");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void hasTheVersionThatUsersAreTold(String bundle) throws IOException {
        assertThat(clauses(bundle, "Bundle-Version")).containsExactly(Lab.VERSION + ".qualifier");
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyPackageIsCheckedForNulls(String bundle) throws IOException {
        for (Path folder :
                sources(bundle).stream().map(Path::getParent).distinct().toList()) {
            assertThat(folder.resolve("package-info.java")).content().contains("NonNullByDefault");
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void isInAFeature(String bundle) throws IOException {
        StringBuilder features = new StringBuilder();
        for (String feature : List.of("core", "algorithms", "workbench")) {
            features.append(Files.readString(ROOT.resolve("features/" + PREFIX + feature + ".feature/feature.xml")));
        }
        assertThat(features.indexOf('"' + PREFIX + bundle + '"') >= 0).isEqualTo(!UNSHIPPED.contains(bundle));
    }

    static Stream<String> bundlesOfNoAlgorithm() {
        return bundles().filter(bundle -> bundle.matches("engine|lab|language|live|charts|ui\\..*|workbench"));
    }

    @ParameterizedTest
    @MethodSource("bundlesOfNoAlgorithm")
    void namesNoAlgorithm(String bundle) throws IOException {
        List<String> literals = Plugins.catalog().algorithms().stream()
                .map(AlgorithmInfo::id)
                .filter(id -> !id.equals("lamport")) // also the name of a clock
                .map(id -> '"' + id + '"')
                .toList();
        assertThat(literals).contains("\"ricart-agrawala\"");
        Pattern comment = Pattern.compile("(?s)/\\*.*?\\*/");
        for (Path file : sources(bundle)) {
            String code = comment.matcher(Files.readString(file)).replaceAll("");
            assertThat(literals).as(file.toString()).noneMatch(code::contains);
        }
    }

    private static boolean isPromised(String packageName) {
        // The window's tests hold the selection to its promise, as nothing of the window is loaded here.
        return packageName.equals(PREFIX + "ui.views.selection")
                || PromisedApiTest.PACKAGES.contains(packageName.substring(PREFIX.length()))
                || PromisedApiTest.CLASSES.stream()
                        .anyMatch(type -> type.getPackageName().equals(packageName));
    }

    private static String nameIn(String clause) {
        return clause.split(";")[0].strip();
    }

    private static boolean isUserInterface(String bundle) {
        return bundle.startsWith("ui.") || bundle.equals("workbench");
    }

    private static String owner(String packageName) {
        return bundles()
                .filter(bundle -> (packageName + ".").startsWith(PREFIX + bundle + "."))
                .max(Comparator.comparing(String::length))
                .orElseThrow();
    }

    private static List<String> needs(String bundle) throws IOException {
        List<String> needs = new ArrayList<>(clauses(bundle, "Import-Package"));
        needs.addAll(clauses(bundle, "Require-Bundle"));
        needs.replaceAll(ArchitectureTest::nameIn);
        return needs;
    }

    private static List<String> clauses(String bundle, String header) throws IOException {
        try (InputStream in =
                Files.newInputStream(ROOT.resolve("bundles/" + PREFIX + bundle + "/META-INF/MANIFEST.MF"))) {
            String value = new Manifest(in).getMainAttributes().getValue(header);
            return value == null
                    ? List.of()
                    : CLAUSE.matcher(value).results().map(MatchResult::group).toList();
        }
    }

    private static List<Path> sources(String bundle) throws IOException {
        Path src = ROOT.resolve("bundles/" + PREFIX + bundle + "/src");
        try (Stream<Path> files = Files.exists(src) ? Files.walk(src) : Stream.of()) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }
}
