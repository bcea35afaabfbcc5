import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * Writes the third-party notices for the bundles of a p2 repository, and fails on one that may not be shipped.
 *
 * <p>Arguments: the rules, the p2 repository, Maven's local repository, and the folder to write. The class path has
 * SPDX's licence texts, and the source jars that must be shipped.
 */
public final class Notices {
    private static final Pattern LEGAL_FILE = Pattern.compile(
            "(?i)/(about\\.html|about_files/.+|(META-INF/)?(licen[cs]es?/.+|(licen[cs]e|notice|copying)[^/]*))");
    private static final Pattern COPYLEFT = Pattern.compile("\\bA?GPL|(GNU|Affero) General Public");
    private static final XPath XPATH = XPathFactory.newInstance().newXPath();
    private static final String PREFACE = """
            SyncLab is distributed with the libraries below. Each remains under its own licence, whose text is in
            texts/. What a library says about itself and its parts is in libraries/, and in its jar.

            Each library's source is published in Maven Central under the coordinates given, with the classifier
            "sources". Where a licence asks that it come along, it is in libraries/ too. No library's code is changed.
            Each is a file of its own in plugins/, which you may replace with a build of yours.
            The folder "startup", which you may delete, has copies of some, without a signature or with stack maps added.

            If there is a folder "runtime", it is a Java runtime, whose licences are in runtime/legal.
            """;

    private final Properties rules = new Properties();
    private final Path repository;
    private final Path mavenRepository;
    private final Path output;
    private final Set<String> usedLicences = new TreeSet<>();
    private final List<String> problems = new ArrayList<>();

    private record Artifact(String group, String name, String version) {
        Path pomIn(Path repository) {
            return repository.resolve(Path.of(group.replace('.', '/'), name, version, name + "-" + version + ".pom"));
        }

        @Override
        public String toString() {
            return group + ":" + name + ":" + version;
        }
    }

    private Notices(String[] args) throws IOException {
        try (Reader text = Files.newBufferedReader(Path.of(args[0]))) {
            rules.load(text);
        }
        repository = Path.of(args[1]);
        mavenRepository = Path.of(args[2]);
        output = Path.of(args[3]);
    }

    public static void main(String[] args) throws IOException, XPathExpressionException {
        Notices notices = new Notices(args);
        notices.write();
        notices.problems.forEach(problem -> System.err.println("[ERROR] " + problem + "; see " + args[0]));
        System.exit(notices.problems.isEmpty() ? 0 : 1);
    }

    private void write() throws IOException, XPathExpressionException {
        List<String> entries = new ArrayList<>();
        try (FileSystem index = FileSystems.newFileSystem(repository.resolve("artifacts.jar"))) {
            String foreign =
                    "//artifact[@classifier='osgi.bundle' and not(.//property[@name='maven-groupId' and @value='org.synclab'])]";
            for (Node bundle : nodes(parse(index.getPath("artifacts.xml")), foreign)) {
                entries.add(describe(bundle));
            }
        }
        entries.sort(Comparator.naturalOrder());
        Path texts = Files.createDirectories(output.resolve("texts"));
        for (String licence : usedLicences) {
            Files.writeString(texts.resolve(licence + ".txt"), textOf(licence));
        }
        Files.writeString(output.resolve("THIRD-PARTY.txt"), PREFACE + "\n" + String.join("\n", entries));
    }

    private String describe(Node bundle) throws IOException, XPathExpressionException {
        String file = XPATH.evaluate("concat(@id, '_', @version)", bundle);
        Artifact artifact =
                new Artifact(origin(bundle, "groupId"), origin(bundle, "artifactId"), origin(bundle, "version"));
        List<String> licences = acceptedLicences(file, artifact);
        usedLicences.addAll(licences);

        Path folder = output.resolve("libraries").resolve(file);
        copyLegalFiles(repository.resolve("plugins").resolve(file + ".jar"), folder);
        String holder = rules.getProperty("holder." + artifact.group());
        if (holder == null && !Files.exists(folder) && licences.stream().anyMatch(rule("needs-holder")::contains)) {
            problems.add(artifact + " names no copyright holder, which its licence asks for");
        }
        if (!licences.isEmpty() && rule("needs-source").containsAll(licences)) {
            copySource(artifact, folder);
        }
        return file + "\n  Source:    " + artifact + "\n  Licence:   " + String.join(", ", licences) + "\n"
                + (holder == null ? "" : "  Copyright: (c) " + holder + "\n")
                + (Files.exists(folder) ? "  Notices:   libraries/" + file + "\n" : "");
    }

    /** Tycho notes where each bundle came from, under another name if it had to add the manifest. */
    private static String origin(Node bundle, String part) throws XPathExpressionException {
        return XPATH.evaluate(
                ".//property[@name='maven-%1$s' or @name='maven-wrapped-%1$s']/@value".formatted(part), bundle);
    }

    /** Maven defines several licences in a POM as a choice, so one that is accepted is enough. */
    private List<String> acceptedLicences(String file, Artifact artifact) throws IOException, XPathExpressionException {
        List<String> declared = declaredLicences(artifact);
        List<String> accepted = rules.stringPropertyNames().stream()
                .filter(key -> key.startsWith("accept."))
                .filter(key ->
                        rule(key).stream().anyMatch(name -> declared.stream().anyMatch(name::equalsIgnoreCase)))
                .map(key -> key.substring("accept.".length()))
                .sorted()
                .toList();
        if (accepted.isEmpty()) {
            boolean copyleft = declared.stream().anyMatch(COPYLEFT.asPredicate());
            problems.add(file + " (" + artifact + ") has "
                    + (copyleft ? "a licence that does not go with Eclipse's: " : "an unknown licence: ")
                    + (declared.isEmpty() ? "its POM names none" : String.join(", ", declared)));
        }
        return accepted;
    }

    private List<String> declaredLicences(Artifact artifact) throws IOException, XPathExpressionException {
        if (artifact.name().isEmpty()) {
            return List.of();
        }
        Node pom = parse(artifact.pomIn(mavenRepository));
        List<String> own = nodes(pom, "/project/licenses/license/name").stream()
                .map(name -> name.getTextContent().strip())
                .toList();
        return own.isEmpty()
                ? declaredLicences(new Artifact(
                        XPATH.evaluate("/project/parent/groupId", pom),
                        XPATH.evaluate("/project/parent/artifactId", pom),
                        XPATH.evaluate("/project/parent/version", pom)))
                : own;
    }

    private static void copyLegalFiles(Path jar, Path folder) throws IOException {
        try (FileSystem content = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.walk(content.getPath("/"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (LEGAL_FILE.matcher(file.toString()).matches()) {
                    copy(file, folder.resolve(file.toString().replaceFirst("^/(META-INF/)?", "")));
                }
            }
        }
    }

    private void copySource(Artifact artifact, Path folder) throws IOException {
        String name = artifact.name() + "-" + artifact.version() + "-sources.jar";
        Optional<Path> source = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.endsWith(name))
                .findFirst();
        if (source.isPresent()) {
            copy(source.get(), folder.resolve(name));
        } else {
            problems.add(artifact + " must be shipped with its source, " + name);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
    }

    private static String textOf(String licence) throws IOException {
        try (InputStream json = ClassLoader.getSystemResourceAsStream("resources/stdlicenses/" + licence + ".json")) {
            if (json == null) {
                throw new IOException("SPDX has no licence " + licence);
            }
            return JsonParser.parseString(new String(json.readAllBytes(), StandardCharsets.UTF_8))
                    .getAsJsonObject()
                    .get("licenseText")
                    .getAsString();
        }
    }

    private List<String> rule(String key) {
        return List.of(rules.getProperty(key).split("\\s*\\|\\s*"));
    }

    private static Node parse(Path file) throws IOException {
        try (InputStream xml = Files.newInputStream(file)) {
            return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml);
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException("cannot read " + file, e);
        }
    }

    private static List<Node> nodes(Node from, String path) throws XPathExpressionException {
        NodeList found = (NodeList) XPATH.evaluate(path, from, XPathConstants.NODESET);
        // XPath indexes a node's whole document for each query, so each gets a copy to itself.
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> found.item(i).cloneNode(true))
                .toList();
    }
}
