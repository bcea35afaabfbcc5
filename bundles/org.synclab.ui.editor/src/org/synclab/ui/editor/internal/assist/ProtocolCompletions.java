package org.synclab.ui.editor.internal.assist;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.synclab.handlers.ProtocolAlgorithm;
import org.synclab.handlers.Words;
import org.synclab.language.Lexeme;
import org.synclab.language.Protocols;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Values;
import org.synclab.protocol.Draw;

/** What could be typed within a protocol, or in a proc beside one. */
record ProtocolCompletions(Analysis analysis, Place place, Sketch protocol, Offers offers) {
    private static final List<String> STATEMENTS =
            List.of("send", "if", "while", "for", "loop", "break", "return", "print", "assert");

    void propose() {
        if (place.wantsType()) {
            offers.types();
        } else if (place.wantsValue()) {
            names();
            offers.values();
            offers.function(Builtin.RANDOM.functionName());
            offers.add("option(\"name\")", "option(\"|\")", "The value of one of the kind's options.");
        } else if (place.level() == Place.Level.MEMBERS) {
            member();
        } else if (place.level() == Place.Level.ABOUT) {
            ProtocolAlgorithm.ABOUT.forEach(name -> offers.add(name, name + " = ", Offers.help("about")));
        } else {
            statement();
        }
    }

    private void member() {
        List<String> heading = place.memberWords().stream().map(Lexeme::text).toList();
        if (place.last(1).equals("on")) {
            handlers();
        } else if (place.last(1).equals("as")) {
            Stream.of(Draw.Shape.values())
                    .forEach(shape -> offers.add(
                            Values.literal(shape.name().toLowerCase(Locale.ROOT).replace('_', '-')),
                            "How the Structure view draws this variable."));
        } else if (place.last(1).equals("role")) {
            bases().stream()
                    .filter(words -> bases().size() > 1)
                    .forEach(words -> offers.add(words.role(), words.role() + " {\n  |\n}", "A role of this kind."));
        } else if (heading.getFirst().equals("on") && !heading.contains("{") && !place.isOnNewLine()) {
            if (Protocols.isMessage(heading.get(1)) && !heading.contains("from")) {
                offers.keyword("from");
            }
            offers.add("if", "if ", "The handler fits only while this holds.");
        } else if (!List.of("var", "option").contains(place.last(1))) {
            Vocabulary.MEMBERS.forEach(offers::keyword);
        }
    }

    private void handlers() {
        for (String message : protocol.sent()) {
            if (!protocol.handled().containsKey(message)) {
                offers.add(message, "A message that is sent, and has no handler yet.");
            }
        }
        KindWord.events(bases())
                .forEach(event -> offers.add(event.signature(), event.signature() + " {\n  |\n}", event.help()));
        protocol.handled()
                .forEach((message, fields) ->
                        offers.add(message + fields, "One more handler for this message. The first that fits runs."));
    }

    private void statement() {
        List<String> line = place.memberWords().reversed().stream()
                .map(Lexeme::text)
                .takeWhile(word -> !List.of("to", "{", "}", ";").contains(word))
                .toList();
        if (place.last(1).equals("send")) {
            protocol.handled()
                    .forEach((message, fields) -> offers.add(
                            message + fields,
                            message + (fields.isEmpty() ? " to " : "(|) to "),
                            "A message of this protocol."));
        } else if (line.contains("send") && !place.isOnNewLine()) {
            offers.add("to", "to ", Offers.help("send"));
        } else {
            names();
            STATEMENTS.forEach(offers::keyword);
            offers.add("else", "else ", Offers.help("if"));
        }
    }

    private List<Words> bases() {
        return analysis.basesOf(protocol.kind(), place.role());
    }

    private void names() {
        protocol.names().forEach(offers::add);
        if (place.wantsValue()) {
            new TreeMap<>(Protocols.GIVEN).forEach(offers::add);
        }
        offers.variables();
        KindWord.functions(bases())
                .filter(function -> function.givesValue() || !place.wantsValue())
                .forEach(function -> offers.add(
                        function.signature(),
                        function.name() + (function.signature().endsWith("()") ? "()" : "(|)"),
                        function.help()));
        analysis.file().procs().forEach(offers::routine);
    }
}
