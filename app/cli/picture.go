package cli

import (
	"errors"
	"image"

	"github.com/spf13/cobra"

	"bivouac/app"
	"bivouac/app/picture"
	"bivouac/model"
	"bivouac/model/procedure/journey"
)

func pictureCommand() *cobra.Command {
	var remove bool
	cmd := onTable("picture FILE [PICTURE]", "Put a PNG or a JPEG behind the map, as one step of undo", func(cmd *cobra.Command, table *app.Table, args []string) error {
		c := table.Campaign()
		if remove == (len(args) == 1) {
			return usageError{errors.New("give either a picture or --remove")}
		}
		if remove {
			entries, err := table.Do(model.Request{Party: c.Parties[0].ID, Command: &journey.SetPicture{}})
			if err != nil {
				return err
			}
			return sayEntries(cmd, table.Campaign(), entries, false)
		}
		file, err := picture.Read(args[0])
		if err != nil {
			return err
		}
		var cover image.Rectangle
		for _, place := range c.Places {
			if at := place.At; at != (model.Point{}) {
				cover = cover.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			}
		}
		if err := table.SetPicture(c.Parties[0].ID, file, cover); err != nil {
			return err
		}
		return say(cmd, "The picture is behind the map.")
	})
	cmd.Args = cobra.RangeArgs(1, 2)
	cmd.Flags().BoolVar(&remove, "remove", false, "take the picture away")
	return cmd
}
