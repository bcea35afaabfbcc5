package org.synclab.workbench.internal.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.eclipse.swt.graphics.ImageData;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;

/** Turns Markdown into the blocks of a page. */
public final class Markdown {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final Consumer<String> follow;
    private final Function<String, Optional<ImageData>> pictures;
    private final List<Block> blocks = new ArrayList<>();

    private Markdown(Consumer<String> follow, Function<String, Optional<ImageData>> pictures) {
        this.follow = follow;
        this.pictures = pictures;
    }

    /** The blocks of the text. Both functions are given an address as the text has it. */
    public static List<Block> parse(
            String text, Consumer<String> follow, Function<String, Optional<ImageData>> pictures) {
        Markdown markdown = new Markdown(follow, pictures);
        markdown.add(PARSER.parse(text), 0, "");
        return markdown.blocks;
    }

    private void add(Node node, int depth, String marker) {
        switch (node) {
            case Heading heading -> blocks.add(new Block.Heading(heading.getLevel(), spans(heading)));
            case Paragraph paragraph
            when paragraph.getFirstChild() instanceof Image image && image.getNext() == null ->
                blocks.add(pictures.apply(image.getDestination())
                        .<Block>map(Block.Picture::new)
                        .orElseGet(() -> new Block.Paragraph(depth, marker, spans(image))));
            case Paragraph paragraph -> blocks.add(new Block.Paragraph(depth, marker, spans(paragraph)));
            case FencedCodeBlock code -> blocks.add(new Block.Code(code.getLiteral()));
            case IndentedCodeBlock code -> blocks.add(new Block.Code(code.getLiteral()));
            case TableBlock table ->
                blocks.add(new Block.Table(children(table)
                        .flatMap(Markdown::children)
                        .map(row -> children(row).map(this::spans).toList())
                        .toList()));
            case ListBlock list -> addItems(list, depth + 1);
            default -> children(node).forEach(child -> add(child, depth, child.getPrevious() == null ? marker : ""));
        }
    }

    private void addItems(ListBlock list, int depth) {
        int position = 0;
        for (Node item : children(list).toList()) {
            add(item, depth, list instanceof OrderedList steps ? steps.getMarkerStartNumber() + position++ + "." : "•");
        }
    }

    private List<Inline> spans(Node parent) {
        return spans(parent, Inline.of("")).toList();
    }

    private Stream<Inline> spans(Node parent, Inline style) {
        return children(parent).flatMap(node -> switch (node) {
            case Text text -> Stream.of(style.saying(text.getLiteral()));
            case Code code -> Stream.of(style.saying(code.getLiteral()).code());
            case SoftLineBreak lineBreak -> Stream.of(style.saying(" "));
            case HardLineBreak lineBreak -> Stream.of(style.saying(" "));
            case Emphasis emphasis -> spans(emphasis, style.italic());
            case StrongEmphasis emphasis -> spans(emphasis, style.bold());
            case Link link -> spans(link, style.leadingTo(() -> follow.accept(link.getDestination())));
            default -> spans(node, style);
        });
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext);
    }
}
