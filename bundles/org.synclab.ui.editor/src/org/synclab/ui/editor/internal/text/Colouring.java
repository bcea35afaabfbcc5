package org.synclab.ui.editor.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.EndOfLineRule;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.ITokenScanner;
import org.eclipse.jface.text.rules.MultiLineRule;
import org.eclipse.jface.text.rules.RuleBasedPartitionScanner;
import org.eclipse.jface.text.rules.Token;
import org.synclab.ui.views.widgets.Look;

/** Splits a document into comments, strings and code, and colours each. */
@NonNullByDefault({})
final class Colouring implements ITokenScanner {
    static final String PARTITIONING = "org.synclab.ui.editor.partitioning";
    private static final String COMMENT = "comment";
    private static final String STRING = "string";
    static final String[] TYPES = {IDocument.DEFAULT_CONTENT_TYPE, COMMENT, STRING};

    /** How much of its line a word's colour may depend on, so that a very long line stays cheap. */
    private static final int CONTEXT = 400;

    private static final Pattern PIECE =
            Pattern.compile("(\\d\\w*(?:\\.\\d+)?)|(@?[\\p{L}_][\\p{L}\\p{N}_]*)|[^\\p{L}\\d_@]+|.", Pattern.DOTALL);

    private final Dialect dialect;

    private final String type;
    private IDocument document;
    private int rangeOffset;
    private Matcher pieces;
    private boolean dark;

    private Colouring(Dialect dialect, String type) {
        this.dialect = dialect;

        this.type = type;
    }

    static void partition(Document document, Dialect dialect) {
        IToken comment = new Token(COMMENT);
        List<IPredicateRule> rules = new ArrayList<>(dialect.strings(new Token(STRING)));
        rules.add(new EndOfLineRule("//", comment));
        rules.add(new MultiLineRule("/*", "*/", comment, (char) 0, true));
        RuleBasedPartitionScanner scanner = new RuleBasedPartitionScanner();
        scanner.setPredicateRules(rules.toArray(IPredicateRule[]::new));
        FastPartitioner partitioner = new FastPartitioner(scanner, new String[] {COMMENT, STRING});
        partitioner.connect(document);
        document.setDocumentPartitioner(PARTITIONING, partitioner);
    }

    static IPresentationReconciler reconciler(Dialect dialect) {
        PresentationReconciler reconciler = new PresentationReconciler();
        reconciler.setDocumentPartitioning(PARTITIONING);
        for (String type : TYPES) {
            DefaultDamagerRepairer repairer = new DefaultDamagerRepairer(new Colouring(dialect, type));
            reconciler.setDamager(repairer, type);
            reconciler.setRepairer(repairer, type);
        }
        return reconciler;
    }

    @Override
    public void setRange(IDocument text, int offset, int length) {
        document = text;
        rangeOffset = offset;
        dark = Look.isDark();
        pieces = PIECE.matcher(Documents.get(text, offset, offset + length));
    }

    @Override
    public IToken nextToken() {
        if (!pieces.find()) {
            return Token.EOF;
        }
        return new Token(ink().map(ink -> ink.on(dark)).orElse(null));
    }

    @Override
    public int getTokenOffset() {
        return rangeOffset + pieces.start();
    }

    @Override
    public int getTokenLength() {
        return pieces.end() - pieces.start();
    }

    private Optional<TextInk> ink() {
        if (!type.equals(IDocument.DEFAULT_CONTENT_TYPE)) {
            return Optional.of(type.equals(COMMENT) ? TextInk.COMMENT : TextInk.STRING);
        }
        if (pieces.group(2) == null) {
            return pieces.group(1) == null ? Optional.empty() : Optional.of(TextInk.NUMBER);
        }
        int start = getTokenOffset();
        int end = start + getTokenLength();
        IRegion line = Documents.lineAt(document, start);
        return dialect.ink(
                Documents.get(document, Math.max(line.getOffset(), start - CONTEXT), start),
                pieces.group(),
                Documents.get(document, end, Math.min(line.getOffset() + line.getLength(), end + CONTEXT)));
    }
}
