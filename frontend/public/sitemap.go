package public

import (
	"encoding/xml"
	"fmt"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/graph/limits"
	"github.com/gias-register/gias/internal/register"
)

// sitemapSize keeps each part to 20 operations.
const sitemapSize = 2000

type sitemapEntry struct {
	Location string        `xml:"loc"`
	Changed  register.Date `xml:"lastmod,omitempty"`
}

type sitemapList struct {
	XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 sitemapindex"`
	Parts   []sitemapEntry `xml:"sitemap"`
}

type sitemapPart struct {
	XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	Pages   []sitemapEntry `xml:"url"`
}

func robots(r *ui.Request) (ui.Reply, error) {
	// Searches and past versions are endless, and the sitemap lists every record.
	rules := "User-agent: *\nDisallow: /*?\nDisallow: /workspace\nDisallow: /admin\nDisallow: /exports/\n\nSitemap: " + r.Absolute("/sitemap.xml") + "\n"
	return ui.File{Type: "text/plain; charset=utf-8", Content: []byte(rules)}, nil
}

func sitemapIndex(r *ui.Request) (ui.Reply, error) {
	sizes, err := api.SitemapSizes(r.Context(), r.API)
	if err != nil {
		return nil, err
	}
	var index sitemapList
	add := func(kind string, total int) {
		for part := 1; (part-1)*sitemapSize < total; part++ {
			index.Parts = append(index.Parts, sitemapEntry{Location: r.Absolute(fmt.Sprintf("/sitemaps/%s/%d", kind, part))})
		}
	}
	add("establishments", sizes.Establishments.TotalCount)
	add("groups", sizes.Groups.TotalCount)
	return xmlFile("application/xml", index)
}

var sitemapPages = map[string]func(*ui.Request, int) ([]sitemapEntry, error){
	"establishments": func(r *ui.Request, offset int) (entries []sitemapEntry, err error) {
		found, err := api.SitemapEstablishments(r.Context(), r.API, offset)
		for _, e := range found.Establishments.Nodes {
			entries = append(entries, sitemapEntry{Location: r.Absolute(ui.EstablishmentPath(e.Urn)), Changed: e.LastChangedDate})
		}
		return entries, err
	},
	"groups": func(r *ui.Request, offset int) (entries []sitemapEntry, err error) {
		found, err := api.SitemapGroups(r.Context(), r.API, offset)
		for _, g := range found.Groups.Nodes {
			entries = append(entries, sitemapEntry{Location: r.Absolute(ui.GroupPath(g.Uid))})
		}
		return entries, err
	},
}

func sitemap(r *ui.Request) (ui.Reply, error) {
	read, part := sitemapPages[r.PathValue("kind")], r.Number("part")
	if read == nil || part == 0 {
		return nil, ui.ErrNotFound
	}
	var set sitemapPart
	for offset := (part - 1) * sitemapSize; offset < part*sitemapSize; offset += limits.MaxPage {
		entries, err := read(r, offset)
		if err != nil {
			return nil, err
		}
		if set.Pages = append(set.Pages, entries...); len(entries) < limits.MaxPage {
			break
		}
	}
	if len(set.Pages) == 0 {
		return nil, ui.ErrNotFound
	}
	return xmlFile("application/xml", set)
}
