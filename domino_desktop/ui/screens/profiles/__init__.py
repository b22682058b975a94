"""The profiles, and who has beaten whom."""
