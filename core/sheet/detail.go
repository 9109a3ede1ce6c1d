package sheet

// AsDetail returns a name or the like in a form that cannot make its row pass for the key or a summary, or for no one's.
func AsDetail(text string) string {
	if rowLabel(text, true) != unknownRole || text == "-" || text == "anonymous" {
		return "“" + text + "”"
	}
	return text
}
