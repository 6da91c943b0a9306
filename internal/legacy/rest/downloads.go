package rest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/extract"
	"github.com/gias-register/gias/internal/files/format"
	"github.com/gias-register/gias/internal/legacy"
	"github.com/gias-register/gias/internal/register"
)

// Download is a published file.
type Download struct {
	Name                   string `json:"name"`
	URL                    string `json:"url"`
	Description            string `json:"description"`
	Tag                    string `json:"tag"`
	Size                   int64  `json:"fileSizeInBytes"`
	GeneratedDate          string `json:"fileGeneratedDate"`
	RequiresGeneration     bool   `json:"requiresGeneration"`
	AuthenticationRequired bool   `json:"authenticationRequired"`
}

// downloads lists the standard extracts in the old format alone, and the partner's own in each of theirs.
func downloads(c *call) ([]Download, error) {
	day, err := legacy.ParseDay("filterDate", c.param("filterDate"))
	if err != nil {
		return nil, err
	}
	definitions, err := c.Extracts.Definitions(c.ctx)
	if err != nil {
		return nil, err
	}
	files, err := c.Extracts.Latest(c.ctx, *cmp.Or(day, new(register.Date(""))), definitions...)
	if err != nil {
		return nil, err
	}
	listed := []Download{}
	for _, d := range definitions {
		for _, file := range files {
			if file.Name != d.Name || (d.IsStandard && file.Format != format.LegacyCSV) {
				continue
			}
			address := c.fileURL(file)
			if d.IsPublic {
				address = c.BaseURL(c.w, c.r) + *file.Path()
			}
			listed = append(listed, Download{
				Name: file.FileName(), URL: address, Description: d.Description, Tag: d.Name, Size: *file.Size,
				GeneratedDate: file.PublishedAt.UTC().Format(instantLayout), AuthenticationRequired: !d.IsPublic,
			})
		}
	}
	return listed, nil
}

func (c *call) fileURL(file *extract.File) string {
	return c.BaseURL(c.w, c.r) + Prefix + filePath + file.ID.String()
}

// searchBody is a search that can also be downloaded.
type searchBody interface {
	query(*call) (extract.Query, error)
}

// DownloadRequest asks for a file of a search's results.
type DownloadRequest[Search searchBody] struct {
	Search     *Search `json:"searchPayload,omitempty" jsonschema:"The search. Its members may instead stand beside fileFormat."`
	FileFormat string  `json:"fileFormat,omitempty" jsonschema:"CSV, the default, or XLSX."`
}

func (DownloadRequest[Search]) size() int { return 1 }

// UnmarshalJSON implements [json.Unmarshaler].
func (d *DownloadRequest[Search]) UnmarshalJSON(data []byte) error {
	var nested struct {
		SearchPayload *Search
		FileFormat    string
	}
	if err := json.Unmarshal(data, &nested); err != nil {
		return err
	}
	d.Search, d.FileFormat = nested.SearchPayload, nested.FileFormat
	if d.Search != nil {
		return nil
	}
	return json.Unmarshal(data, &d.Search)
}

// Task names a file that is being made.
type Task struct {
	Value string `json:"value"`
}

func generate[Search searchBody](c *call, request DownloadRequest[Search]) (Task, error) {
	chosen, known := map[string]format.Format{"": format.LegacyCSV, "CSV": format.LegacyCSV, "XLSX": format.XLSX}[strings.ToUpper(request.FileFormat)]
	if !known {
		return Task{}, fault.Invalid("fileFormat", "fileFormat is CSV or XLSX.")
	}
	query, err := (*cmp.Or(request.Search, new(Search))).query(c)
	if err != nil {
		return Task{}, err
	}
	file, err := c.Extracts.StartExport(c.ctx, query, chosen, "", "")
	if err != nil {
		return Task{}, err
	}
	return Task{file.ID.String()}, nil
}

// Progress is how far a file has got.
type Progress struct {
	ID         string  `json:"id"`
	Status     string  `json:"status"`
	IsComplete bool    `json:"isComplete"`
	Location   *string `json:"fileLocationUri"`
	Error      *string `json:"error"`
	Processed  int     `json:"processedCount"`
	Total      int     `json:"totalRecordsCount"`
}

func (c *call) file(given string) (*extract.File, error) {
	id, err := uuid.Parse(given)
	if err != nil {
		return nil, fault.Invalid("id", "id must be the value that starting the file gave.")
	}
	return c.Extracts.File(c.ctx, id)
}

func progress(c *call) (Progress, error) {
	file, err := c.file(c.param("id"))
	if err != nil {
		return Progress{}, err
	}
	reply := Progress{ID: file.ID.String(), Status: string(file.State), Processed: file.Rows, Total: *cmp.Or(file.ExpectedRows, new(0))}
	switch file.State {
	case extract.Published:
		reply.IsComplete, reply.Location = true, new(c.fileURL(file))
	case extract.Failed, extract.Purged:
		reply.IsComplete, reply.Error = true, cmp.Or(file.Failure, new("The file has expired."))
	}
	return reply, nil
}

// serveFile exists because a file's own address takes a bearer token, and these clients send Basic credentials.
func serveFile(c *call) error {
	if err := c.charge(1); err != nil {
		return err
	}
	file, err := c.file(c.r.PathValue("id"))
	if err != nil {
		return err
	}
	content, err := c.Extracts.Open(c.ctx, file)
	if err != nil {
		return err
	}
	defer content.Close()
	c.w.Header().Set("Content-Type", file.Format.ContentType())
	c.w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", file.FileName()))
	http.ServeContent(c.w, c.r, "", *file.PublishedAt, content)
	return nil
}
