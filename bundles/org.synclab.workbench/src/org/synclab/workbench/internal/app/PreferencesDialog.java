package org.synclab.workbench.internal.app;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.net.proxy.IProxyData;
import org.eclipse.core.net.proxy.IProxyService;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FontDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Themes;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** The few things that a user may want otherwise. */
@NonNullByDefault({})
final class PreferencesDialog extends Dialog {
    private static final int LAST_PORT = 65_535;
    private static final int USUAL_PORT = 8080;

    private final IProxyService proxies = proxyService();
    private final IProxyData proxy = proxies.getProxyData(IProxyData.HTTPS_PROXY_TYPE);
    private FontData[] font = Sizes.editorFont();
    private Combo theme;
    private Combo memory;
    private Text host;
    private Spinner port;

    PreferencesDialog() {
        super(Parts.shell());
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Preferences");
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(3)
                .margins(14, 12)
                .spacing(12, 8)
                .applyTo(area);

        label(area, "Editor &font");
        Button fonts = new Button(area, SWT.PUSH);
        fonts.setText(fontName());
        fonts.addListener(SWT.Selection, event -> {
            FontDialog chooser = new FontDialog(getShell());
            chooser.setFontList(font);
            if (chooser.open() != null) {
                font = chooser.getFontList();
                fonts.setText(fontName());
            }
        });
        note(area, "");

        label(area, "&Theme");
        theme = new Combo(area, SWT.READ_ONLY);
        theme.setItems("Light", "Dark");
        theme.select(Look.isDark() ? 1 : 0);
        note(area, "");

        label(area, "&Memory");
        memory = new Combo(area, SWT.READ_ONLY);
        memory.setItems(MemoryLimit.CHOICES.stream()
                .map(size -> size == 0 ? "Three quarters of the machine's" : "At most " + size + " GB")
                .toArray(String[]::new));
        memory.select(Math.max(0, MemoryLimit.CHOICES.indexOf(MemoryLimit.read())));
        note(area, "From the next start");

        label(area, "&Proxy");
        host = new Text(area, SWT.BORDER);
        host.setMessage("as in the system's settings");
        host.setText(Objects.requireNonNullElse(proxy.getHost(), ""));
        note(area, "For Install New Software");
        label(area, "Its p&ort");
        port = new Spinner(area, SWT.BORDER);
        port.setValues(proxy.getPort() > 0 ? proxy.getPort() : USUAL_PORT, 1, LAST_PORT, 0, 1, 10);

        Stream.of(fonts, theme, memory, host).forEach(GridDataFactory.fillDefaults()::applyTo);
        return area;
    }

    @Override
    protected void okPressed() {
        try {
            applyProxy();
            MemoryLimit.write(MemoryLimit.CHOICES.get(memory.getSelectionIndex()));
        } catch (URISyntaxException e) {
            Jobs.tell("The proxy must be a host's name or address, such as proxy.example.org, with no port or path.");
            return;
        } catch (IOException | CoreException e) {
            Jobs.complain("save the preferences", e);
            return;
        }
        boolean dark = theme.getSelectionIndex() == 1;
        super.okPressed();
        if (font != Sizes.editorFont()) {
            Sizes.setEditorFont(font);
        }
        if (dark != Look.isDark()) {
            Themes.toggle();
        }
        Settings.save();
    }

    private void applyProxy() throws URISyntaxException, CoreException {
        String typed = host.getText().strip().replaceFirst("^https?://", "").replaceFirst("/$", "");
        if (typed.isEmpty()) {
            proxy.disable();
        } else {
            proxy.setHost(new URI("http", null, typed, port.getSelection(), null, null, null).getHost());
            proxy.setPort(port.getSelection());
        }
        proxies.setProxyData(new IProxyData[] {proxy});
        proxies.setSystemProxiesEnabled(typed.isEmpty());
    }

    private String fontName() {
        return Look.plain(font[0].getName() + " " + font[0].getHeight());
    }

    private static void label(Composite area, String text) {
        new Label(area, SWT.NONE).setText(text);
    }

    private static void note(Composite area, String text) {
        Label note = new Label(area, SWT.NONE);
        note.setText(text);
        Look.paint(note, () -> note.setForeground(Tone.FAINT.color()));
    }

    /** Loading the service's class starts its bundle, which stays. */
    private static IProxyService proxyService() {
        BundleContext context = FrameworkUtil.getBundle(IProxyService.class).getBundleContext();
        return context.getService(context.getServiceReference(IProxyService.class));
    }
}
