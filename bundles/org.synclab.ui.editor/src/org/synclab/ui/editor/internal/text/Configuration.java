package org.synclab.ui.editor.internal.text;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.DefaultTextHover;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.IAnnotationHover;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;
import org.synclab.ui.views.widgets.Look;

/** Gives a {@link CheckedEditor} its colours, indentation, hovers and quick fixes. */
@NonNullByDefault({})
public class Configuration extends TextSourceViewerConfiguration {
    private static final int HOVER_COLUMNS = 70;
    private static final int LIST_COLUMNS = 44;

    private final CheckedEditor<?> editor;

    /** The configuration of that editor. */
    public Configuration(CheckedEditor<?> editor) {
        super(EditorsUI.getPreferenceStore());
        this.editor = editor;
    }

    /** Help on the word at an offset, for the hover. Any thread may ask. */
    protected Optional<String> help(int offset) {
        return Optional.empty();
    }

    /** The text in lines that are short enough for a pop-up. */
    private static String wrapped(String text) {
        return wrapped(text, HOVER_COLUMNS);
    }

    /** The same for the narrower one beside a list of completions. */
    protected static String besideList(String text) {
        return wrapped(text, LIST_COLUMNS);
    }

    private static String wrapped(String text, int columns) {
        return text.lines()
                .map(line -> WordUtils.wrap(line, columns, "\n", true))
                .collect(Collectors.joining("\n"));
    }

    @Override
    public String getConfiguredDocumentPartitioning(ISourceViewer viewer) {
        return Colouring.PARTITIONING;
    }

    @Override
    public String[] getConfiguredContentTypes(ISourceViewer viewer) {
        return Colouring.TYPES.clone();
    }

    @Override
    public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
        return Colouring.reconciler(editor.dialect());
    }

    @Override
    public int getTabWidth(ISourceViewer viewer) {
        return editor.dialect().indent().length();
    }

    @Override
    public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String type) {
        return new IAutoEditStrategy[] {new Typing(editor.dialect().indent())};
    }

    @Override
    public IReconciler getReconciler(ISourceViewer viewer) {
        return null;
    }

    @Override
    public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
        return null;
    }

    @Override
    public IInformationControlCreator getInformationControlCreator(ISourceViewer viewer) {
        return parent -> new PlainPopup(parent, Look.isDark());
    }

    @Override
    public IAnnotationHover getAnnotationHover(ISourceViewer viewer) {
        return (source, line) -> {
            String text = editor.marks().problems().stream()
                    .filter(problem ->
                            problem.line() == line + 1 && problem.file().equals(editor.path()))
                    .map(Problem::message)
                    .collect(Collectors.joining("\n"));
            return text.isEmpty() ? null : wrapped(text);
        };
    }

    @Override
    public ITextHover getTextHover(ISourceViewer viewer, String type) {
        return new DefaultTextHover(viewer) {
            @Override
            public String getHoverInfo(ITextViewer source, IRegion region) {
                int offset = region.getOffset();
                String problems = editor.marks().within(offset, offset).stream()
                        .map(problem -> problem.message()
                                + problem.fix()
                                        .map(fix -> "\nQuick Fix (" + quickFixKey() + "): " + fix)
                                        .orElse(""))
                        .collect(Collectors.joining("\n"));
                return (problems.isEmpty() ? help(offset) : Optional.of(problems))
                        .map(Configuration::wrapped)
                        .orElse(null);
            }

            @Override
            public IRegion getHoverRegion(ITextViewer source, int offset) {
                return new Region(offset, 1);
            }
        };
    }

    @Override
    public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {
        QuickAssistAssistant assistant = new QuickAssistAssistant();
        assistant.setQuickAssistProcessor(new QuickFixes(editor));
        return assistant;
    }

    private static String quickFixKey() {
        return Util.isMac() ? "⌘1" : "Ctrl+1";
    }

    /** Shows text as it is. The platform's pop-up would read a user's {@code <} as the start of a tag. */
    private static final class PlainPopup extends DefaultInformationControl {
        PlainPopup(Shell parent, boolean dark) {
            super(parent, (String) null, null);
            // The theme would give it the editor's own background, against which it has no edge.
            Palette.unstyle(getShell());
            pad(getShell());
            setBackgroundColor(dark ? new Color(0x3C, 0x42, 0x4A) : new Color(0xFF, 0xF8, 0xDC));
            setForegroundColor(TextInk.PLAIN.on(dark).getForeground());
        }

        private static void pad(Control control) {
            if (control instanceof StyledText text) {
                text.setMargins(6, 4, 6, 4);
            } else if (control instanceof Composite parent) {
                Stream.of(parent.getChildren()).forEach(PlainPopup::pad);
            }
        }

        @Override
        public IInformationControlCreator getInformationPresenterControlCreator() {
            return null;
        }
    }
}
