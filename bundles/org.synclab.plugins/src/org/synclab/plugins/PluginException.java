package org.synclab.plugins;

/** Something that was asked of a plugin cannot be done. The message is written for the user. */
public final class PluginException extends Exception {
    /** Takes the whole message. */
    public PluginException(String message) {
        super(message);
    }
}
