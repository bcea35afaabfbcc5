package org.synclab.ui.views;

import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.osgi.service.event.EventHandler;

/** What the window's parts tell each other, through the platform's event broker. Listeners run on the UI thread. */
public enum News {
    /** Files were added or removed. */
    FILES,
    /** Another scenario is being edited. */
    SCENARIO,
    /** A file may read differently: typing has paused, or an editor has come to the front or closed. */
    TEXT,
    /** An editor has found other problems. */
    PROBLEMS,
    /** There is another report, or work for one has begun or ended. */
    RESULT,
    /** There is another lab, or its points or its chosen scenario have changed. */
    LAB,
    /** A plugin was installed or removed. */
    PLUGINS,
    /** The window is in another mode. */
    MODE,
    /** The stepper has moved, or begun or ceased to play. */
    STEPPER;

    /** Tells the listeners, and waits for them. */
    public void send() {
        broker().send(topic(), null);
    }

    /** Calls a service's listener each time. */
    public void listen(Runnable listener) {
        broker().subscribe(topic(), event -> listener.run());
    }

    /** Calls the listener each time, until the widget is disposed. */
    public void listen(Widget owner, Runnable listener) {
        IEventBroker broker = broker();
        EventHandler handler = event -> listener.run();
        broker.subscribe(topic(), handler);
        owner.addDisposeListener(disposal -> broker.unsubscribe(handler));
    }

    private String topic() {
        return "org/synclab/" + name();
    }

    private static IEventBroker broker() {
        return PlatformUI.getWorkbench().getService(IEventBroker.class);
    }
}
