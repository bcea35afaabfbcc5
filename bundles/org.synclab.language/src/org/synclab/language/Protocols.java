package org.synclab.language;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.model.Handler;
import org.synclab.model.Members;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Role;

/** What the text of a protocol says, whatever its kind. */
public final class Protocols {
    /** The names that every site knows, each with its meaning. */
    public static final Map<String, String> GIVEN = Map.of(
            "self", "This site's number.",
            "sites", "The number of sites.",
            "others", "The set of all other sites.",
            "neighbours", "The set of the sites that this one can send to.");

    private Protocols() {}

    /** Whether a handler of that name is for a message, rather than for an event. */
    public static boolean isMessage(String name) {
        return Character.isUpperCase(name.codePointAt(0));
    }

    /** The protocol that a part stands in, or null. */
    public static @Nullable ProtocolDef around(EObject part) {
        for (EObject outer = part; outer != null; outer = outer.eContainer()) {
            if (outer instanceof ProtocolDef protocol) {
                return protocol;
            }
        }
        return null;
    }

    /** Its roles, or the protocol itself if it has none: one for each sort of site. */
    public static List<Members> sorts(ProtocolDef protocol) {
        List<Members> roles = protocol.getMembers().stream()
                .filter(Role.class::isInstance)
                .map(Members.class::cast)
                .toList();
        return roles.isEmpty() ? List.of(protocol) : roles;
    }

    /** The members of one type that a site has, in the order of the text: its role's, and those outside all roles. */
    public static <T> List<T> members(Members sort, Class<T> type) {
        Members whole = sort.eContainer() instanceof ProtocolDef protocol ? protocol : sort;
        return whole.getMembers().stream()
                .flatMap(member -> member == sort
                        ? sort.getMembers().stream()
                        : member instanceof Role ? Stream.<ProtocolMember>of() : Stream.of(member))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** The handlers of each message within a protocol or a whole file. */
    public static Map<String, List<Handler>> messages(EObject whole) {
        return ScenarioFile.within(whole, Handler.class).stream()
                .filter(handler -> isMessage(handler.getName()))
                .collect(Collectors.groupingBy(Handler::getName, LinkedHashMap::new, Collectors.toList()));
    }
}
