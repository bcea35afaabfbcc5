package org.synclab.ui.views.widgets;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolItem;

/** Actions and menus from lambdas. */
public final class Actions {
    private Actions() {}

    /** A menu item. */
    public static IAction push(String text, Runnable run) {
        return action(text, IAction.AS_PUSH_BUTTON, self -> run.run());
    }

    /** A tool bar's button. */
    public static IAction push(String text, String tip, Runnable run) {
        IAction action = push(text, run);
        action.setToolTipText(tip);
        return action;
    }

    /** A toggle, which reports its new state. */
    public static IAction check(String text, boolean checked, Consumer<Boolean> toggled) {
        IAction action = action(text, IAction.AS_CHECK_BOX, self -> toggled.accept(self.isChecked()));
        action.setChecked(checked);
        return action;
    }

    /** One of several menu items. */
    public static IAction radio(String text, boolean checked, Runnable chosen) {
        IAction action = action(text, IAction.AS_RADIO_BUTTON, self -> {
            if (self.isChecked()) {
                chosen.run();
            }
        });
        action.setChecked(checked);
        return action;
    }

    /** A tool bar's button that opens a menu, which is filled anew each time. */
    public static IAction dropDown(Control owner, String text, String tip, Consumer<IMenuManager> fill) {
        MenuManager menu = menu(owner, fill);
        IAction action = new Action(" " + text + " ▾ ") {
            @Override
            public void runWithEvent(@Nullable Event event) {
                Menu popup = menu.createContextMenu(owner);
                if (event != null && event.widget instanceof ToolItem item) {
                    popup.setLocation(item.getParent()
                            .toDisplay(item.getBounds().x, item.getBounds().y + item.getBounds().height));
                }
                popup.setVisible(true);
            }
        };
        action.setToolTipText(tip);
        return action;
    }

    /** Gives a control a context menu, which is filled anew each time. */
    public static MenuManager contextMenu(Control control, Consumer<IMenuManager> fill) {
        MenuManager menu = menu(control, fill);
        control.setMenu(menu.createContextMenu(control));
        return menu;
    }

    /** A push button. */
    public static Button button(Composite parent, String text, Runnable run) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .onSelect(event -> run.run())
                .create(parent);
    }

    /** A push button that opens a menu, which is filled anew each time. */
    public static Button menuButton(Composite parent, String text, String tip, Consumer<IMenuManager> fill) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(text + " ▾");
        button.setToolTipText(tip);
        Menu popup = menu(button, fill).createContextMenu(button);
        button.addListener(SWT.Selection, event -> {
            popup.setLocation(button.toDisplay(0, button.getSize().y));
            popup.setVisible(true);
        });
        return button;
    }

    /** Puts the text on the clipboard. */
    public static void copy(String text) {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }

    private static MenuManager menu(Control owner, Consumer<IMenuManager> fill) {
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(fill::accept);
        owner.addDisposeListener(event -> menu.dispose());
        return menu;
    }

    private static IAction action(String text, int style, Consumer<IAction> run) {
        return new Action(text, style) {
            @Override
            public void run() {
                run.accept(this);
            }
        };
    }
}
