package ui

import "github.com/gias-register/gias/frontend/api"

// Formats are the kinds of file that the register writes.
var Formats = []Option{
	{Value: string(api.ExtractFormatCsv), Label: "CSV", Hint: "Plain text, which most programs open"},
	{Value: string(api.ExtractFormatXlsx), Label: "Excel", Hint: "A workbook that keeps leading zeros"},
	{Value: string(api.ExtractFormatLegacyCsv), Label: "Official CSV", Hint: "With the official service's encoding and dates"},
	{Value: string(api.ExtractFormatJsonLines), Label: "JSON Lines"},
	{Value: string(api.ExtractFormatParquet), Label: "Parquet"},
}

// FormatName returns what people call a kind of file.
func FormatName(format api.ExtractFormat) string {
	for _, option := range Formats {
		if option.Value == string(format) {
			return option.Label
		}
	}
	return Words(format)
}
