package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gias-register/gias/internal/files/sheet"
)

func TestAFileThatMixesEncodingsSaysWhereAndMisreadsNothing(t *testing.T) {
	for name, test := range map[string]struct {
		odd, usual string
		// want is how the rows read that are not refused.
		want         string
		isOddRefused bool
	}{
		"a stray byte in UTF-8":       {"St John\x92s", "St Mary’s", "St John’s", false},
		"a stray byte in Cyrillic":    {"St John\x92s", "Школа", "St John’s", false},
		"UTF-8 in Windows-1252":       {"St John’s", "St Mary\x92s", "St Mary’s", true},
		"Welsh in Windows-1252":       {"Tŷ Gwyn", "CAF\xc9\x92S Caf\xe9 Zo\xeb", "CAFÉ’S Café Zoë", true},
		"a UTF-16 mark inside a name": {"St \xff\xfeJohn", "Oak", "Oak", true},
	} {
		for _, end := range []string{"\r\n", "\r", "\r\r\n"} {
			for _, before := range []int{0, 5000} {
				usual := "1," + test.usual + end
				content := "URN,Name" + end + strings.Repeat(usual, before) + "2," + test.odd + end + strings.Repeat(usual, 200)
				rows := readOne(t, gzipped(content), withURN).rows
				require.Len(t, rows, before+201, name)
				for i, row := range rows {
					switch isOdd := i == before; {
					case isOdd != test.isOddRefused:
						require.Equal(t, sheet.Row{Line: i + 2, Cells: []string{row.Cells[0], test.want}}, row, name)
					case isOdd:
						require.ErrorContains(t, row.Fault, "the file mixes encodings", name)
					default:
						require.ErrorContains(t, row.Fault, fmt.Sprintf("the file mixes encodings: line %d is not UTF-8", before+2), name)
					}
				}
			}
		}
	}
}

func TestNamingUTF8RefusesOnlyTheRowThatIsNot(t *testing.T) {
	stated := withURN
	stated.Encoding = "utf-8"
	rows := readOne(t, "URN\nSt John\x92s\nSt Mary’s\n", stated).rows
	require.ErrorContains(t, rows[0].Fault, "this row is not UTF-8")
	require.Equal(t, sheet.Row{Line: 3, Cells: []string{"St Mary’s"}}, rows[1])
}

func TestAStatedEncodingIsBelievedUnlessTheFileHasAMark(t *testing.T) {
	stated := withURN
	stated.Encoding = "windows-1252"
	for content, want := range map[string]string{"URN\nÃ": "Ãƒ", "\ufeffURN\nÃ": "Ã"} {
		row := readOne(t, content, stated).rows[0]
		require.NoError(t, row.Fault)
		require.Equal(t, []string{want}, row.Cells)
	}
}
