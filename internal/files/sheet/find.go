package sheet

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/fault"
)

var (
	otherExtensions = strings.Fields(`.md .rst .pdf .doc .docx .odt .rtf .ppt .pptx .htm .html .xml .json .jsonl
		.parquet .yml .yaml .png .jpg .jpeg .gif .svg .ini .db .log .sh .sha256 .md5 .tmp .part .bak`)
	otherStems = []string{"readme", "licence", "license", "changelog", "sha256sums"}
)

// Find lists the files at and under paths, sorted and without repeats. A file that is named is always
// listed; in folders, those that are hidden or plainly not tables are left out.
func Find(paths []string) ([]string, error) {
	var files []string
	for _, root := range paths {
		info, err := os.Stat(root)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil, fault.New(fault.NotFound, "%s does not exist", root)
		case err != nil:
			return nil, err
		case !info.IsDir():
			files = append(files, filepath.Clean(root))
			continue
		}
		inside, err := findInFolder(root)
		if err != nil {
			return nil, fmt.Errorf("list %s: %w", root, err)
		}
		if len(inside) == 0 {
			return nil, fault.New(fault.BadInput, "%s holds no CSV, XLSX, gzip or zip file", root)
		}
		files = append(files, inside...)
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func findInFolder(root string) ([]string, error) {
	var files []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && hidden(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !mayHoldTables(name):
			return nil
		}
		file := filepath.Join(root, name)
		info, err := os.Stat(file) // Follows links.
		if err == nil && info.Mode().IsRegular() {
			files = append(files, file)
		}
		return err
	})
	return files, err
}

// mayHoldTables judges a slash-separated path within a folder or archive.
func mayHoldTables(name string) bool {
	if slices.ContainsFunc(strings.Split(name, "/"), hidden) {
		return false
	}
	base := strings.ToLower(path.Base(name))
	extension := path.Ext(base)
	return !slices.Contains(otherExtensions, extension) && !slices.Contains(otherStems, strings.TrimSuffix(base, extension))
}

func hidden(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || strings.HasPrefix(name, "~$") || name == "__MACOSX"
}
