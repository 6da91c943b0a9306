package public

import (
	"encoding/xml"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
)

var changeKinds = map[string][]api.RecordKind{
	"establishments": {api.RecordKindEstablishment, api.RecordKindLink},
	"groups":         {api.RecordKindGroup, api.RecordKindGroupLink, api.RecordKindMembership},
	"governors":      {api.RecordKindGovernor},
}

func recentChanges(r *ui.Request, form *ui.Form) (*api.RecentChangesResponse, error) {
	filter := api.ChangeFilter{LocalAuthorityCodes: form.List("la"), Records: changeKinds[form.Get("of")]}
	if urn := form.Int("urn", "A URN"); urn != 0 {
		filter.Urns = []int{urn}
	}
	if uid := form.Int("uid", "A UID"); uid != 0 {
		filter.Uids = []int{uid}
	}
	return api.RecentChanges(r.Context(), r.API, r.Instant(), filter, form.Get("after"))
}

func feedAddress(r *ui.Request, path string) string {
	query := r.URL.Query()
	return ui.Address(path, url.Values{"la": query["la"], "of": query["of"], "urn": query["urn"], "uid": query["uid"]})
}

func changes(r *ui.Request) (ui.Reply, error) {
	form := r.Typed()
	found, err := recentChanges(r, form)
	if err != nil {
		return nil, err
	}
	return ui.Page{Title: "Recent changes", Form: form, Head: noIndex(), Body: changesPage(form, found, feedAddress(r, "/changes.atom"))}, nil
}

type atomFeed struct {
	XMLName xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	ID      string      `xml:"id"`
	Title   string      `xml:"title"`
	Author  string      `xml:"author>name"`
	Updated time.Time   `xml:"updated"`
	Links   []atomLink  `xml:"link"`
	Entries []atomEntry `xml:"entry"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

type atomEntry struct {
	ID      string    `xml:"id"`
	Title   string    `xml:"title"`
	Updated time.Time `xml:"updated"`
	Link    atomLink  `xml:"link"`
	Content string    `xml:"content"`
}

func changesFeed(r *ui.Request) (ui.Reply, error) {
	found, err := recentChanges(r, r.Typed())
	if err != nil {
		return nil, err
	}
	self := r.Absolute(feedAddress(r, r.URL.Path))
	feed := atomFeed{
		ID: self, Title: "Recent changes – " + ui.Name, Author: ui.Name, Updated: time.Unix(0, 0).UTC(),
		Links: []atomLink{{"self", self}, {"alternate", r.Absolute(feedAddress(r, "/changes"))}},
	}
	if page := found.RecentChanges.PageInfo; page.HasNextPage {
		feed.Links = append(feed.Links, atomLink{"next", r.Absolute(r.With("after", page.EndCursor))})
	}
	entries := map[string]int{}
	for _, e := range eventsOf(found.RecentChanges.Nodes) {
		address := r.Absolute(ui.If(e.subject.URL == "", "/changes", e.subject.URL))
		id, content := fmt.Sprintf("%s#revision-%d", address, e.revision), strings.Join(e.lines, ". ")+"."
		// A revision's changes to one record need not be neighbours, and an id may occur only once.
		if i, ok := entries[id]; ok {
			feed.Entries[i].Content += " " + content
			continue
		}
		entries[id] = len(feed.Entries)
		feed.Entries = append(feed.Entries, atomEntry{ID: id, Title: e.subject.Text, Updated: e.at, Link: atomLink{"alternate", address}, Content: content})
		feed.Updated = feed.Entries[0].Updated
	}
	return xmlFile("application/atom+xml", feed)
}

func xmlFile[T any](mediaType string, document T) (ui.Reply, error) {
	content, err := xml.Marshal(document)
	return ui.File{Type: mediaType + "; charset=utf-8", Content: append([]byte(xml.Header), content...)}, err
}
