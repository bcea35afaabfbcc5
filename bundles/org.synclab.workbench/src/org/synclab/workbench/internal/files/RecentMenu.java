package org.synclab.workbench.internal.files;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.synclab.ui.views.widgets.Actions;

/** The entries of File &gt; Open Recent. */
@NonNullByDefault({})
public final class RecentMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        List<IAction> entries = Opener.recent().stream()
                .map(path -> Actions.push(label(path), () -> Opener.open(path)))
                .toList();
        if (entries.isEmpty()) {
            entries = List.of(Actions.push("Nothing yet", () -> {}));
            entries.getFirst().setEnabled(false);
        }
        return entries.stream().map(ActionContributionItem::new).toArray(IContributionItem[]::new);
    }

    private static String label(Path path) {
        String label = path.getParent() == null ? path.toString() : path.getFileName() + "  –  " + path.getParent();
        // Without the last character, a menu would take what follows an @ in the path for a shortcut.
        return LegacyActionTools.escapeMnemonics(label) + "@";
    }
}
