package soap

import (
	"archive/zip"
	"context"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
)

type reportRequest struct {
	Key         string `xml:"reportKey"`
	GenerateNow bool   `xml:"isGenerateNow"`
	Zipped      bool   `xml:"isZipped"`
}

func (h *Handler) getExtract(ctx context.Context, w http.ResponseWriter, given string) error {
	id, err := parseNumber("Id", given)
	if err != nil {
		return err
	}
	definition, err := h.Extracts.DefinitionByLegacyID(ctx, int32(id))
	if fault.CodeOf(err) == fault.NotFound {
		return fault.New(fault.NotFound, "Unknown extract")
	}
	if err != nil {
		return err
	}
	return sendFile(w, "GetExtract", "Extract", zipped(func(archive *zip.Writer) error {
		return h.Extracts.WriteBundle(ctx, archive, definition)
	}))
}

func (h *Handler) getGroupExtract(ctx context.Context, w http.ResponseWriter) error {
	return sendFile(w, "GetGroupExtract", "Extract", zipped(func(archive *zip.Writer) error {
		return h.Extracts.WriteGroupBundle(ctx, archive)
	}))
}

func (h *Handler) getReport(ctx context.Context, w http.ResponseWriter, request *reportRequest) error {
	definition, err := h.Extracts.Definition(ctx, strings.ToLower(strings.TrimSpace(request.Key)))
	if fault.CodeOf(err) == fault.NotFound || (err == nil && !definition.IsStandard) {
		return fault.Invalid("reportKey", "Unknown report %.60q. A report is a standard extract, such as edubasealldata.", request.Key)
	}
	if err != nil {
		return err
	}
	write := func(out io.Writer) error { return h.writeReport(ctx, out, definition, request.GenerateNow) }
	if !request.Zipped {
		return sendFile(w, "GetReport", "Report", write)
	}
	return sendFile(w, "GetReport", "Report", zipped(func(archive *zip.Writer) error {
		out, err := extract.AddToZip(archive, definition.Name+".csv")
		if err != nil {
			return err
		}
		return write(out)
	}))
}

// writeReport copies the latest published file, unless a fresh one is wanted or there is none to serve.
func (h *Handler) writeReport(ctx context.Context, out io.Writer, definition *extract.Definition, fresh bool) error {
	file, err := h.Extracts.Find(ctx, definition, format.LegacyCSV, "")
	if code := fault.CodeOf(err); fresh || code == fault.NotFound || code == fault.Unavailable {
		_, err := h.Extracts.WriteStandard(ctx, out, definition.Name, format.LegacyCSV)
		return err
	}
	if err != nil {
		return err
	}
	content, err := h.Extracts.Open(ctx, file)
	if err != nil {
		return err
	}
	defer content.Close()
	_, err = io.Copy(out, content)
	return err
}

func zipped(fill func(*zip.Writer) error) func(io.Writer) error {
	return func(out io.Writer) error {
		archive := zip.NewWriter(out)
		if err := fill(archive); err != nil {
			return err
		}
		return archive.Close()
	}
}

// sendFile writes the whole file to disk first. So a failure is still a fault, and a slow client holds no transaction.
func sendFile(w http.ResponseWriter, operation, element string, write func(io.Writer) error) error {
	file, err := os.CreateTemp("", "gias-soap-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	size, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	sendAttachment(w, operation, element, io.NewSectionReader(file, 0, size))
	return nil
}
