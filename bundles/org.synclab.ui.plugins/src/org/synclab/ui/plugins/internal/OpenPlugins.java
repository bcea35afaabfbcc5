package org.synclab.ui.plugins.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the {@link PluginsDialog}. */
public final class OpenPlugins extends AbstractHandler {
    @Override
    public @Nullable Object execute(@Nullable ExecutionEvent event) {
        new PluginsDialog(HandlerUtil.getActiveShell(event)).open();
        return null;
    }
}
