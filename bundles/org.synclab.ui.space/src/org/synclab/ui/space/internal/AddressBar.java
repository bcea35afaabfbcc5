package org.synclab.ui.space.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.synclab.transport.Security;
import org.synclab.transport.Tls;
import org.synclab.transport.Token;

/** Where the space is, and the credentials for it. */
final class AddressBar {
    private final Text address;
    private final Text token;
    private final Button tls;
    private final Button attach;
    private @Nullable Path certificate;
    private boolean attached;

    AddressBar(Composite parent, String initial, Runnable toggle) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(6).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        address = field(row, "Space", SWT.NONE, 160);
        address.setText(initial);
        address.setMessage("HOST:PORT/NAME");
        token = field(row, "Token", SWT.PASSWORD, 60);
        token.setMessage("if it needs one");
        tls = WidgetFactory.button(SWT.CHECK)
                .text("TLS")
                .tooltip("Encrypt, trusting a certificate that you choose")
                .onSelect(event -> chooseCertificate())
                .create(row);
        attach = WidgetFactory.button(SWT.PUSH)
                .text("Attach")
                .onSelect(event -> toggle.run())
                .create(row);
        for (Text field : List.of(address, token)) {
            field.addListener(SWT.DefaultSelection, event -> {
                if (!attached) {
                    toggle.run();
                }
            });
        }
    }

    private static Text field(Composite row, String label, int style, int width) {
        WidgetFactory.label(SWT.NONE).text(label).create(row);
        Text text = new Text(row, SWT.BORDER | style);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(text);
        return text;
    }

    private void chooseCertificate() {
        certificate = null;
        if (tls.getSelection()) {
            FileDialog dialog = new FileDialog(tls.getShell(), SWT.OPEN);
            dialog.setText("The server's certificate (PEM)");
            String chosen = dialog.open();
            certificate = chosen == null ? null : Path.of(chosen);
            tls.setSelection(chosen != null);
        }
    }

    String text() {
        return address.getText();
    }

    Security security() throws IOException {
        Security security = token.getText().isBlank() ? Security.NONE : Security.NONE.with(new Token(token.getText()));
        Path trusted = certificate;
        return trusted == null ? security : security.with(Tls.client(trusted));
    }

    void showAttached(boolean now) {
        attached = now;
        address.setEditable(!now);
        token.setEditable(!now);
        tls.setEnabled(!now);
        attach.setText(now ? "Detach" : "Attach");
        attach.requestLayout();
    }

    void setFocus() {
        address.setFocus();
    }
}
