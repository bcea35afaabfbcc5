package org.synclab.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.synclab.files.AtomicFiles;

/** Writes results in the JUnit XML that CI servers show. */
public final class JUnitReport {
    private static final Pattern NOT_IN_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private JUnitReport() {}

    /** A file's or a student's results. */
    public record Suite(String name, List<Case> cases) {}

    /** One result. The message is empty if it passed. */
    public record Case(String name, Status status, String message) {
        /** The result for an {@code expect} line, with its hint if it failed. */
        public static Case of(Judgement judgement) {
            String hint = judgement.goal().hint();
            return judgement.passed()
                    ? new Case(judgement.goal().title(), Status.PASSED, "")
                    : new Case(
                            judgement.goal().title(),
                            Status.FAILED,
                            judgement.reason() + (hint.isEmpty() ? "" : "\nHint: " + hint));
        }
    }

    /** How a case came out. */
    public enum Status {
        PASSED,
        FAILED,
        /** It could not be judged. */
        ERROR
    }

    /** Saves the suites atomically. */
    public static void write(Path file, List<Suite> suites) throws IOException {
        AtomicFiles.write(file, out -> {
            try {
                XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
                xml.writeStartDocument("UTF-8", "1.0");
                open(
                        xml,
                        "testsuites",
                        "synclab",
                        suites.stream().flatMap(suite -> suite.cases().stream()).toList());
                Set<List<String>> written = new HashSet<>();
                for (Suite suite : suites) {
                    String className = className(suite.name());
                    open(xml, "testsuite", suite.name(), suite.cases());
                    for (Case result : suite.cases()) {
                        write(xml, className, distinctName(className, result.name(), written), result);
                    }
                    xml.writeEndElement();
                }
                xml.writeEndDocument();
                xml.flush();
                out.write('\n');
            } catch (XMLStreamException e) {
                throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
            }
        });
    }

    /** Jenkins reads a package up to the last dot, so only folders may end in one. */
    private static String className(String suite) {
        return Stream.of(suite.replaceFirst("\\.scenario$", "").split("[/\\\\]"))
                .filter(part -> !part.matches("\\.{0,2}"))
                .map(part -> clean(part).replace('.', '_'))
                .collect(Collectors.joining("."));
    }

    /** GitLab keeps only one of the cases that share a class and a name, which could hide a failure. */
    private static String distinctName(String className, String title, Set<List<String>> written) {
        String name = clean(title);
        for (int copy = 2; !written.add(List.of(className, name)); copy++) {
            name = clean(title) + " (" + copy + ")";
        }
        return name;
    }

    private static void open(XMLStreamWriter xml, String element, String name, List<Case> cases)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", clean(name));
        xml.writeAttribute("tests", String.valueOf(cases.size()));
        xml.writeAttribute("failures", count(cases, Status.FAILED));
        xml.writeAttribute("errors", count(cases, Status.ERROR));
    }

    private static void write(XMLStreamWriter xml, String className, String name, Case result)
            throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", className);
        xml.writeAttribute("name", name);
        if (result.status() != Status.PASSED) {
            xml.writeStartElement(result.status() == Status.FAILED ? "failure" : "error");
            xml.writeAttribute(
                    "message", clean(result.message().lines().findFirst().orElse("")));
            xml.writeCharacters(clean(result.message()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<Case> cases, Status status) {
        return String.valueOf(
                cases.stream().filter(result -> result.status() == status).count());
    }

    private static String clean(String text) {
        return NOT_IN_XML.matcher(text).replaceAll("\uFFFD");
    }
}
