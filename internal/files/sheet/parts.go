package sheet

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/gias-register/gias/internal/base/fault"
)

// Limits on a workbook. Excelize holds whatever a cell, a row or a small part comes to, so they are checked before it starts.
const (
	// MaxSharedStrings is how many different texts a workbook's cells may share.
	MaxSharedStrings = 2_000_000
	// maxCellMarkup leaves room for the longest cell with every character escaped.
	maxCellMarkup = 8 * MaxCellBytes
	// maxRowMarkup counts each shared string as the longest, so it leaves room for a wide row and one long note.
	maxRowMarkup = 32 << 20
	// maxSmallParts is the size of the styles and lists that are read whole.
	maxSmallParts = 16 << 20
	maxDepth      = 64

	sharedStringsPart = "xl/sharedstrings.xml"
)

// partName is a member's name as excelize reads it.
func partName(member *zip.File) string {
	return strings.ToLower(strings.ReplaceAll(member.Name, `\`, "/"))
}

// isStreamed reports whether excelize can read a part without holding it.
func isStreamed(name string) bool {
	return name == sharedStringsPart || strings.HasPrefix(name, "xl/worksheets/sheet")
}

// isNeeded leaves out pictures, pivot caches and the like.
func isNeeded(name string) bool {
	return strings.HasSuffix(name, ".rels") || strings.HasSuffix(name, ".xml") && strings.Contains(name, "sheet") ||
		slices.Contains([]string{"[content_types].xml", "xl/workbook.xml", "xl/styles.xml", sharedStringsPart}, name)
}

// copyParts writes a workbook of the parts that cells need, once they prove to be within the limits, and returns their number.
func copyParts(to io.Writer, archive *zip.Reader) (int, error) {
	var parts []*zip.File
	var smallParts uint64
	for _, member := range archive.File {
		switch name := partName(member); {
		case name == sharedStringsPart:
			parts = slices.Insert(parts, 0, member) // The rows that use them are measured after.
		case isNeeded(name):
			parts = append(parts, member)
			if !isStreamed(name) {
				smallParts += member.UncompressedSize64
			}
		}
	}
	if smallParts > maxSmallParts {
		return 0, fault.New(fault.LimitExceeded, "its styles and lists are larger than the limit of %d bytes; save it as CSV", maxSmallParts)
	}
	var gauge gauge
	pruned := zip.NewWriter(to)
	for _, part := range parts {
		if err := gauge.measure(part); err != nil {
			return 0, err
		}
		if err := pruned.Copy(part); err != nil {
			return 0, err
		}
	}
	return len(parts), pruned.Close()
}

// gauge reads a workbook's XML, and stops at the first thing that is over its limit. It also finds
// damage, which excelize takes for the end of a worksheet.
type gauge struct {
	sharedStrings int
	// longestShared is the markup of the longest shared string.
	longestShared int64

	partGauge
}

// partGauge is the place in one part.
type partGauge struct {
	content io.Reader
	decoder *xml.Decoder
	// read is how much has been read, and heldFrom where the cell or other token began that is being read.
	read, heldFrom int64
	// cellDepth is the depth of the open cell or shared string, or zero.
	depth, cellDepth int

	row       int
	rowMarkup int64
}

func (g *partGauge) Read(p []byte) (int, error) {
	if g.read-g.heldFrom > maxCellMarkup {
		return 0, fault.New(fault.LimitExceeded, "a cell is longer than the limit of %d bytes", MaxCellBytes)
	}
	n, err := g.content.Read(p)
	g.read += int64(n)
	return n, err
}

func (g *gauge) measure(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	g.partGauge = partGauge{content: content, decoder: xml.NewDecoder(&g.partGauge)}
	g.decoder.CharsetReader = charset.NewReaderLabel

	for cellFrom := int64(0); ; {
		if g.cellDepth == 0 {
			g.heldFrom, cellFrom = g.read, g.decoder.InputOffset()
		}
		token, err := g.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch element := token.(type) {
		case xml.StartElement:
			g.open(element)
		case xml.EndElement:
			g.close(element, g.decoder.InputOffset()-cellFrom)
		}
		if err := g.check(); err != nil {
			return err
		}
	}
}

func (g *gauge) open(element xml.StartElement) {
	g.depth++
	switch name := element.Name.Local; {
	case g.cellDepth != 0:
	case name == "c" || name == "si":
		g.cellDepth = g.depth
		if slices.ContainsFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" }) {
			g.rowMarkup += g.longestShared
		}
	case name == "row":
		number := 0
		if at := slices.IndexFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == "r" }); at >= 0 {
			number, _ = strconv.Atoi(element.Attr[at].Value)
		}
		// Excelize joins a row that repeats a number to the one before.
		if number == 0 || number > g.row {
			g.row, g.rowMarkup = max(number, g.row+1), 0
		}
	}
}

func (g *gauge) close(element xml.EndElement, markup int64) {
	if g.depth == g.cellDepth {
		g.cellDepth = 0
		if element.Name.Local == "si" {
			g.sharedStrings, g.longestShared = g.sharedStrings+1, max(g.longestShared, markup)
		} else {
			g.rowMarkup += markup
		}
	}
	g.depth--
}

func (g *gauge) check() error {
	switch {
	case g.depth > maxDepth:
		return fault.New(fault.LimitExceeded, "its XML is nested deeper than the limit of %d", maxDepth)
	case g.sharedStrings > MaxSharedStrings:
		return fault.New(fault.LimitExceeded, "it holds more than the limit of %d different texts; save it as CSV", MaxSharedStrings)
	case g.rowMarkup > maxRowMarkup:
		return fault.New(fault.LimitExceeded, "row %d could expand to more than the limit of %d bytes; shorten the longest cell, or save it as CSV", g.row, maxRowMarkup)
	}
	return nil
}
