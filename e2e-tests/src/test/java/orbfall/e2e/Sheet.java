package orbfall.e2e;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;

/** Pictures in a grid, each with a caption, written to {@code docs/images} as one JPEG. */
final class Sheet {
    private static final int GAP = 4;

    private final int columns;
    private final int width;
    private final List<BufferedImage> cells = new ArrayList<>();

    /** {@code width} is a cell's. */
    Sheet(int columns, int width) {
        this.columns = columns;
        this.width = width;
    }

    static void write(String name, BufferedImage picture) throws IOException {
        new Sheet(1, picture.getWidth()).add(picture, "").write(name);
    }

    Sheet add(BufferedImage picture, String caption) {
        int height = picture.getHeight() * width / picture.getWidth();
        BufferedImage cell = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = cell.createGraphics();
        pen.drawImage(picture.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        if (!caption.isEmpty()) {
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
            pen.setColor(new Color(0x262143));
            pen.fillRect(0, height - 22, pen.getFontMetrics().stringWidth(caption) + 14, 22);
            pen.setColor(Color.WHITE);
            pen.drawString(caption, 7, height - 6);
        }
        cells.add(cell);
        return this;
    }

    void write(String name) throws IOException {
        int across = width + GAP;
        int down = cells.get(0).getHeight() + GAP;
        int rows = (cells.size() + columns - 1) / columns;
        BufferedImage sheet = new BufferedImage(columns * across - GAP, rows * down - GAP, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < cells.size(); i++) {
            sheet.getGraphics().drawImage(cells.get(i), i % columns * across, i / columns * down, null);
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam quality = writer.getDefaultWriteParam();
        quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        quality.setCompressionQuality(0.85f);
        try (OutputStream file = Files.newOutputStream(Path.of("../docs/images", name + ".jpg"));
                ImageOutputStream out = ImageIO.createImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(sheet, null, null), quality);
        }
    }
}
