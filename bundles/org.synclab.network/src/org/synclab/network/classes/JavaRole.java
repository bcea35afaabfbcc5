package org.synclab.network.classes;

import java.util.List;
import java.util.stream.Stream;
import org.synclab.network.Machine;
import org.synclab.network.Role;
import org.synclab.protocol.Draw;
import org.synclab.protocol.WatchfulReferee;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Fields;
import org.synclab.protocol.spi.HandlerLines;
import org.synclab.protocol.spi.Setting;

/** A class of sites or a referee's class, whose fields are its variables. */
record JavaRole(Class<?> type, Codec codec, HandlerLines handlers, List<Variable> variables) implements Role {
    JavaRole(Class<?> type, Codec codec) {
        this(
                type,
                codec,
                HandlerLines.of(type),
                Fields.of(type).stream()
                        .map(field -> new Variable(
                                field.getName(),
                                field.getAnnotation(Draw.class) instanceof Draw draw ? draw.value() : null))
                        .toList());
    }

    @Override
    public String name() {
        return type.getSimpleName();
    }

    @Override
    public Machine newMachine(int site, int sites, Setting setting) {
        return new JavaMachine(type, site, sites, setting, codec, handlers);
    }

    @Override
    public Runnable watchSurroundings() {
        return new StaticState(type, codec.code())::requireUnchanged;
    }

    @Override
    public boolean watchesMessages() {
        return watches("onSend");
    }

    @Override
    public boolean watchesEnd() {
        return watches("onEnd");
    }

    private boolean watches(String handler) {
        return WatchfulReferee.class.isAssignableFrom(type)
                && Stream.<Class<?>>iterate(type, owner -> owner != WatchfulReferee.class, Class::getSuperclass)
                        .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                        .anyMatch(method -> method.getName().equals(handler));
    }
}
